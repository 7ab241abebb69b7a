# @dummy
setblock ~ ~5 ~ stone
give @s oak_log 2
dummy @s use block ~ ~5 ~ east
assert block ~1 ~5 ~ oak_log[axis=x]
assert items entity @s weapon.mainhand *[count=1]
assert not run dummy @s use block ~ ~-1 ~ up
gamemode adventure
assert not run dummy @s use block ~ ~5 ~ up
