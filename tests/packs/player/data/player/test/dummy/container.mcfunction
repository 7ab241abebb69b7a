# @dummy
scoreboard objectives add player.barrels minecraft.custom:minecraft.open_barrel
setblock ~ ~5 ~ barrel
dummy @s use block ~ ~5 ~
assert score @s player.barrels matches 1
