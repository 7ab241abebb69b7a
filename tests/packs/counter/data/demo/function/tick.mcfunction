scoreboard players add #clock ticks 1
