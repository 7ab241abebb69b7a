# Runs as a player who has just used the trigger.
scoreboard players set @s kit 0
execute if score @s kit.cooldown matches 1.. run return run function kit:refuse
loot give @s loot kit:starter
scoreboard players set @s kit.cooldown 24000
tellraw @s {text: "Here is your starter kit.", color: "green"}
