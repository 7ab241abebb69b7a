scoreboard players add #clock ticks 5
say hello
