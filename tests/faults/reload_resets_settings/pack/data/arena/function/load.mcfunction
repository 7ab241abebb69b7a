scoreboard objectives add settings dummy
scoreboard objectives add lives dummy
scoreboard players set #lives settings 3
