scoreboard objectives add reward trigger
scoreboard objectives add vip trigger
scoreboard objectives add count dummy
scoreboard players add #loads count 1
