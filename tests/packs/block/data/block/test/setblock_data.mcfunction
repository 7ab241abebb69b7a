# Data is kept without NBT, a change of data alone succeeds, and unknown keys vanish.
setblock ~ ~3 ~ barrel{Items:[{Slot:2b,id:"stick",count:4}],Bogus:1}
assert data block ~ ~3 ~ {id:"minecraft:barrel",Items:[{Slot:2b,id:"minecraft:stick",count:4}]}
assert not data block ~ ~3 ~ Bogus
assert run setblock ~ ~3 ~ barrel[facing=up]
assert block ~ ~3 ~ barrel{Items:[{count:4}]}
assert run setblock ~ ~3 ~ barrel[facing=up]{CustomName:"Tools"}
assert not run setblock ~ ~3 ~ barrel[facing=up]{CustomName:"Tools"}
assert data block ~ ~3 ~ {Items:[]}
