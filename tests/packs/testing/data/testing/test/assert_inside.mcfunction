summon marker ~-1 ~ ~ {Tags:[near]}
summon marker ~2 ~ ~ {Tags:[far]}
assert entity @e[tag=near] inside
assert not entity @e[tag=far] inside
assert result 2 run assert entity @e[type=marker]
