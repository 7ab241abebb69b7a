scoreboard players operation @s money /= #100 money
scoreboard players operation @s money *= #rate money
