scoreboard players add #winners prize 1
give @s minecraft:nether_star
tellraw @s {text: "You won the prize!", color: "gold"}
