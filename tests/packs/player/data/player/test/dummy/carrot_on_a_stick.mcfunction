# @dummy
scoreboard objectives add player.clicks minecraft.used:minecraft.carrot_on_a_stick
give @s carrot_on_a_stick
dummy @s use item
assert score @s player.clicks matches 1
