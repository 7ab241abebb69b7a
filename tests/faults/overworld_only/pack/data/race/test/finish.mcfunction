# @dummy
setblock ~ ~-1 ~ minecraft:gold_block
await delay 1t
assert entity @s[tag=finished]
