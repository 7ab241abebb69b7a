execute as @e[type=minecraft:marker,tag=campfire] as @a[distance=..100] run tag @s add warm
