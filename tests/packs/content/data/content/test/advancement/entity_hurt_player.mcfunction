# @dummy
damage @s 1 in_fire
await delay 2t
assert entity @s[advancements={content:events={hurt=false}}]
damage @s 4 in_fire
await entity @s[advancements={content:events={hurt=true}}]
