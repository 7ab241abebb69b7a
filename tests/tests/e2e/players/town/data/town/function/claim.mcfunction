execute if score #claimed town matches 1 run return run tellraw @s "The plot is already claimed"
scoreboard players set #claimed town 1
tellraw @s "Claimed"
