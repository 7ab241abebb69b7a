# @dummy
give @s potion[potion_contents=strong_swiftness]
dummy @s use item
await items entity @s weapon.mainhand glass_bottle
assert data entity @s active_effects[{id:"minecraft:speed",amplifier:1b}]
