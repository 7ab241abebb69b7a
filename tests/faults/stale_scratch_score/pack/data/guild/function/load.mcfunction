scoreboard objectives add coins dummy
scoreboard objectives add tmp dummy
