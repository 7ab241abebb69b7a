scoreboard players operation @s lives = #lives settings
