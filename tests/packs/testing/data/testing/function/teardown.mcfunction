scoreboard players add teardowns n 1
