assert run place template block:pair ~ ~3 ~ clockwise_90
assert block ~ ~3 ~ oak_log[axis=z]
assert block ~ ~3 ~1 barrel[facing=south]{Items:[{id:"minecraft:stick",count:3}]}
assert run execute positioned ~0.5 ~3 ~1.5 if entity @e[tag=block.templated,distance=..0.01]
place template block:pair ~ ~5 ~ none front_back
assert block ~-1 ~5 ~ barrel[facing=west]
place template block:pair ~ ~7 ~ none none 0 1
assert block ~ ~7 ~ air
assert not run place template block:missing
assert not run place structure block:missing
