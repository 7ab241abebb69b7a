# @dummy
tag @s add content.other
await delay 2t
assert entity @s[advancements={content:events={tick=false}}]
tag @s add content.ready
await entity @s[advancements={content:events={tick=true}}]
