# @dummy
setblock ~ ~5 ~ stone
give @s oak_door
dummy @s use block ~ ~5 ~
assert block ~ ~7 ~ oak_door[half=upper,facing=south,open=false]
dummy @s use block ~ ~6 ~
assert block ~ ~7 ~ oak_door[open=true]
