# The effect runs at once, not in the next tick.
# @dummy
gamemode spectator
item replace entity @s weapon with stick[enchantments={"content:stride":1}]
assert result 0 run attribute @s luck get
gamemode survival
assert result 4 run attribute @s luck get
