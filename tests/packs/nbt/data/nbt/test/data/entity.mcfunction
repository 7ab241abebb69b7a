# An entity is edited through its saved form, and a player not at all.
# @dummy
summon marker ~ ~ ~ {Tags:["nbt.entity"]}
assert run data modify entity @n[tag=nbt.entity] data.list append value 7
assert result 7 run data get entity @n[tag=nbt.entity] data.list[0]
assert run data remove entity @n[tag=nbt.entity] data.list
assert not data entity @n[tag=nbt.entity] data.list
assert result 20 run data get entity @s Health
assert not run data merge entity @s {Health:1f}
