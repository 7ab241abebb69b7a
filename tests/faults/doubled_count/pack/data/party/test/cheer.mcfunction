# @dummy
await delay 1t
trigger cheer
await delay 1t
assert score @s cheers matches 1
