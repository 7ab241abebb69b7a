scoreboard objectives add money dummy
scoreboard players set #rate money 105
scoreboard players set #100 money 100
