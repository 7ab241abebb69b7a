# An effect needs its slot and its requirements.
# @dummy
item replace entity @s weapon.offhand with stick[enchantments={"content:pulse":2}]
item replace entity @s weapon with stick[enchantments={"content:pulse":1}]
await delay 2t
assert entity @s[tag=!content.marked]
item replace entity @s weapon with stick[enchantments={"content:pulse":2}]
await entity @s[tag=content.marked]
await result 3 run attribute @s luck get
