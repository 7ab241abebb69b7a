# @dummy
setblock ~ ~ ~ lava
await delay 1t
assert result 16 run data get entity @s Health
assert not data entity @s {Fire:-20s}
