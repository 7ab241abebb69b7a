# @dummy
setblock ~ ~5 ~ stone
give @s pig_spawn_egg[entity_data={id:"marker",Tags:[hatched]}]
dummy @s use block ~ ~5 ~
execute positioned ~.5 ~6 ~.5 run assert entity @e[type=marker,tag=hatched,distance=..0.1]
