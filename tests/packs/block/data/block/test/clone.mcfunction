# The result counts the blocks copied, even those that were already there.
setblock ~ ~3 ~ barrel{Items:[{Slot:0b,id:"stick"}]}
setblock ~ ~4 ~ stone
assert result 3 run clone ~ ~3 ~ ~ ~5 ~ ~1 ~3 ~
assert result 2 run clone ~ ~3 ~ ~ ~5 ~ ~1 ~3 ~ masked
assert result 1 run clone ~ ~3 ~ ~ ~5 ~ ~ ~3 ~ filtered stone force
assert not run clone ~ ~3 ~ ~ ~5 ~ ~ ~4 ~
assert blocks ~ ~3 ~ ~ ~5 ~ ~1 ~3 ~ all
data modify block ~1 ~3 ~ Items[0].count set value 2
assert not blocks ~ ~3 ~ ~ ~5 ~ ~1 ~3 ~ all
clone ~ ~3 ~ ~ ~4 ~ ~ ~4 ~ replace move
assert block ~ ~3 ~ air
assert block ~ ~4 ~ barrel{Items:[{id:"minecraft:stick"}]}
assert block ~ ~5 ~ stone
