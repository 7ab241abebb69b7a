# @dummy
scoreboard objectives add player.deaths deathCount
give @s diamond 3
xp set @s 2 levels
spawnpoint @s ~ ~3 ~
kill @s
assert chat "was killed"
assert score @s player.deaths matches 1
assert entity @e[type=item,nbt={Item:{id:"minecraft:diamond",count:3}},distance=..2]
assert entity @e[type=experience_orb,nbt={Value:7s},distance=..2]
dummy @s respawn
assert entity @s[level=0,nbt={Health:20f,Inventory:[]}]
execute positioned ~.5 ~3.1 ~.5 run assert entity @s[distance=..0.01]
