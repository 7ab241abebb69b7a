assert dimension overworld
assert not run execute unless dimension block:missing
execute in block:shallow run forceload add 0 0
assert run execute in block:shallow if block 0 1 0 sandstone
assert run execute in block:shallow if biome 0 1 0 desert
assert not run execute in block:shallow run setblock 0 32 0 stone
execute in block:shallow run forceload remove all
