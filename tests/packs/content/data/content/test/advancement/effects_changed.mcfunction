# @dummy
effect give @s speed
await delay 2t
assert entity @s[advancements={content:events={dosed=false}}]
effect give @s luck
await entity @s[advancements={content:events={dosed=true}}]
