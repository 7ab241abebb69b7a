scoreboard players set #quiz points 0
scoreboard players set #quiz timer 600
