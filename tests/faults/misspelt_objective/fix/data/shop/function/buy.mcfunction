tag @s remove wants_sword
give @s iron_sword
scoreboard players remove @s coins 10
