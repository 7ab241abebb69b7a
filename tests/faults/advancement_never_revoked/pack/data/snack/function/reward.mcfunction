scoreboard players add @s snacks 1
