# @dummy
setblock ~ ~5 ~ stone
setblock ~ ~6 ~ stone_button[face=floor]
dummy @s use block ~ ~6 ~
await delay 19t
assert block ~ ~6 ~ stone_button[powered=true]
await delay 1t
assert block ~ ~6 ~ stone_button[powered=false]
