say The race is over
scoreboard objectives remove timer
