# @dummy
# @template ward:empty/9x9x9
effect give @s levitation
await delay 4t
assert entity @s[advancements={content:lifted={long=false,high=false}}]
await delay 1t
assert entity @s[advancements={content:lifted={long=true,high=false}}]
execute at @s run tp @s ~ ~2 ~
await delay 1t
assert entity @s[advancements={content:lifted=true}]
