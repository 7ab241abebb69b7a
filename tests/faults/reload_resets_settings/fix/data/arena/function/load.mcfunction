scoreboard objectives add settings dummy
scoreboard objectives add lives dummy
execute unless score #lives settings matches 1.. run scoreboard players set #lives settings 3
