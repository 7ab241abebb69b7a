# @dummy
summon minecraft:marker ~ ~ ~ {Tags: ["campfire"]}
await delay 1t
assert entity @s[tag=warm]
