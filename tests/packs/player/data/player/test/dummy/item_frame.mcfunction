# @dummy
summon item_frame ~ ~ ~ {Tags:[subject],Facing:1b}
give @s apple
dummy @s use entity @n[tag=subject]
dummy @s use entity @n[tag=subject]
assert data entity @n[tag=subject] {Item:{id:"minecraft:apple"},ItemRotation:1b}
dummy @s attack @n[tag=subject]
assert not data entity @n[tag=subject] Item
