# The modifier lasts while the item is held.
# @dummy
item replace entity @s weapon with stick[enchantments={"content:stride":1}]
await result 4 run attribute @s luck get
item replace entity @s weapon with air
await result 0 run attribute @s luck get
