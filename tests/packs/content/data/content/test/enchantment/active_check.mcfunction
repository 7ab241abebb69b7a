# An effect that has not begun is not active.
# @dummy
item replace entity @s weapon with stick[enchantments={"content:idle":1}]
await result 2 run attribute @s luck get
