# @template ward:empty/3x3x3
# @skyaccess
# @dimension the_nether
# @dummy ~1 ~ ~2
assert dimension the_nether
assert block ~2 ~3 ~2 air
assert block ~3 ~2 ~2 barrier
execute positioned ~1.5 ~ ~2.5 run assert entity @s[distance=..0.01]
