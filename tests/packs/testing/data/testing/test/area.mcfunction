assert block ~ ~ ~ air
assert block ~ ~-1 ~ barrier
assert block ~ ~1 ~ barrier
assert block ~1 ~ ~ barrier
assert block ~ ~ ~-1 barrier
assert block ~ -61 ~ grass_block
assert loaded ~ ~ ~
assert not loaded ~1000 ~ ~
