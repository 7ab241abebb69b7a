# Equipment counts, and health meets a lower maximum, only from the next tick.
# @dummy
item replace entity @s armor.chest with diamond_chestplate
attribute @s max_health base set 6
assert result 0 run attribute @s armor get
assert entity @s[nbt={Health:20f}]
await delay 1t
assert result 8 run attribute @s armor get
assert entity @s[nbt={Health:6f}]
item replace entity @s armor.chest with air
await delay 1t
assert result 0 run attribute @s armor get
