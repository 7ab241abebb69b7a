# A position outside the world fails `if` and `unless` alike.
assert run setblock ~ 319 ~ stone
assert not run setblock ~ 320 ~ stone
assert not run execute if block ~ -65 ~ air
assert not run execute unless block ~ -65 ~ air
assert block ~ -64 ~ bedrock
assert block ~ -61 ~ grass_block
