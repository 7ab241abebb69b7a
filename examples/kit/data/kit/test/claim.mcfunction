# @dummy
await score @s kit matches 0
trigger kit
await items entity @s container.* minecraft:stone_pickaxe
assert items entity @s container.* minecraft:bread[count=8]
assert score @s kit.cooldown matches 1..
