execute store result score #roll dice run random value 0..5
scoreboard players operation #roll dice %= #6 dice
return run scoreboard players add #roll dice 1
