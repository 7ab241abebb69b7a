# Gives everyone a pickaxe every three ticks, until they have four.
execute store result score #given town run clear @a minecraft:iron_pickaxe 0
execute if score #given town matches 4.. run return 0
give @a minecraft:iron_pickaxe
schedule function town:drip 3t
