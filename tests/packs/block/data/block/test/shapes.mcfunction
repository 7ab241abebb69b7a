# Fences and stairs take their shape from their neighbours, unless placed strictly.
fill ~ ~3 ~ ~1 ~3 ~ oak_fence
assert block ~ ~3 ~ oak_fence[east=true,west=false]
setblock ~1 ~3 ~ air strict
assert block ~ ~3 ~ oak_fence[east=true]
setblock ~ ~5 ~ oak_stairs[facing=south]
setblock ~ ~5 ~1 oak_stairs[facing=east]
assert block ~ ~5 ~ oak_stairs[shape=outer_left]
setblock ~ ~7 ~ oak_door[half=lower]
setblock ~ ~8 ~ oak_door[half=upper]
setblock ~ ~7 ~ air
assert block ~ ~8 ~ air
