scoreboard objectives add kit trigger
# The ticks until a player's next kit.
scoreboard objectives add kit.cooldown dummy
scoreboard objectives add kit.math dummy
scoreboard players set #minute kit.math 1200
