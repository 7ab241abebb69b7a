scoreboard objectives add coins dummy
