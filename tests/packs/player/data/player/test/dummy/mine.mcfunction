# Stone counts as mined only with a pickaxe.
# @dummy
scoreboard objectives add player.stone minecraft.mined:minecraft.stone
fill ~ ~5 ~ ~ ~6 ~ stone
dummy @s mine ~ ~5 ~
assert block ~ ~5 ~ air
assert not score @s player.stone matches 1..
give @s wooden_pickaxe[damage=58]
dummy @s mine ~ ~6 ~
assert score @s player.stone matches 1
assert not items entity @s weapon.mainhand *
