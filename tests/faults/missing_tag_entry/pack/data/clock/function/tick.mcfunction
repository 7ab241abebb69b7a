scoreboard players add #clock time 1
