assert biome ~ ~40 ~ plains
assert result 1 run fillbiome ~ ~40 ~ ~ ~40 ~ desert
assert biome ~ ~40 ~ desert
assert biome ~ ~48 ~ #is_overworld
assert result 1 run fillbiome ~ ~40 ~ ~ ~48 ~ jungle replace desert
assert biome ~ ~48 ~ plains
