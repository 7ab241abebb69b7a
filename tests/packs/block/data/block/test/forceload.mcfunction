# Blocks are there at once, and the chunk is fully loaded a little later.
assert not run setblock 2000000 0 2000000 stone
assert result 4 run forceload add 2000000 2000000 2000016 2000016
assert not run forceload add 2000000 2000000
assert run setblock 2000000 0 2000000 stone
assert not loaded 2000000 0 2000000
await loaded 2000000 0 2000000
assert run forceload query 2000001 2000001
assert result 4 run forceload remove 2000000 2000000 2000016 2000016
assert not run forceload query 2000001 2000001
await not loaded 2000000 0 2000000
assert not run forceload add 0 0 256 256
