# The shop pays only for the emeralds that it gets.
# @dummy
await entity @s[tag=shop.customer]
give @s minecraft:emerald 3
trigger sell set 10
await score @s coins matches 11
assert not items entity @s container.* minecraft:emerald
