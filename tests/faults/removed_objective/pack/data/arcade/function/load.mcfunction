scoreboard objectives add points dummy
scoreboard objectives add timer dummy
