# @dummy
give @s stick
await delay 2t
assert entity @s[advancements={content:events={got=false}}]
give @s diamond
await entity @s[advancements={content:events={got=true}}]
