scoreboard players add calls n 1
