# The objective is misspelt on purpose.
scoreboard players remove @s coin 10
give @s iron_sword
