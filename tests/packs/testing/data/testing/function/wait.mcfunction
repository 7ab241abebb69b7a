await delay 2
scoreboard players set reached n 1
