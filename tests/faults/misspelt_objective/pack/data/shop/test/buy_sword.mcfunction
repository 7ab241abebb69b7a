# @dummy
scoreboard players set @s coins 15
tag @s add wants_sword
await items entity @s container.* iron_sword
assert score @s coins matches 5
