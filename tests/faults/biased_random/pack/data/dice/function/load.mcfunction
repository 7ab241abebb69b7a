scoreboard objectives add dice dummy
scoreboard players set #6 dice 6
