scoreboard objectives add vault dummy
