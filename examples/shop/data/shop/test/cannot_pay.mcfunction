# @dummy
scoreboard players set @s coins 9
assert not run function shop:buy {item: "minecraft:iron_sword", count: 1, price: 10}
assert chat "You have only 9 coins" @s
assert not items entity @s container.* *
