scoreboard objectives add ticks dummy
scoreboard objectives add coins dummy
data modify storage demo:env ready set value true
