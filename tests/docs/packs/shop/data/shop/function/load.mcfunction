scoreboard objectives add buy trigger
