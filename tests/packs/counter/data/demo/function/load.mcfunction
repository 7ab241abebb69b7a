scoreboard objectives add ticks dummy
data modify storage demo:env ready set value true
