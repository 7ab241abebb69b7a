scoreboard objectives add ticks dummy
