# @dummy
await entity @s[tag=shop.customer]
scoreboard players set @s coins 15
trigger buy set 1
await items entity @s container.* minecraft:iron_sword
assert score @s coins matches 5
