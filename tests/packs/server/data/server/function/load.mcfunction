scoreboard objectives add result dummy
scoreboard players add #loads result 1
