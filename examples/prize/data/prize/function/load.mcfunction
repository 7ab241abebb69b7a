scoreboard objectives add grab trigger
scoreboard objectives add claim trigger
scoreboard objectives add prize dummy
scoreboard players add #winners prize 0
