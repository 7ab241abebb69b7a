# @dummy
scoreboard objectives add player.health health
scoreboard objectives add player.level level
damage @s 2.5
xp add @s 3 levels
await delay 1t
assert score @s player.health matches 18
assert score @s player.level matches 3
