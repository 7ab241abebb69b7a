scoreboard objectives add n dummy
