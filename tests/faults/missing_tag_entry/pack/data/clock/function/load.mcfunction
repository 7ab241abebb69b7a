scoreboard objectives add time dummy
