# One item moves every eight ticks, and none while the hopper is powered.
setblock ~ ~3 ~ barrel
setblock ~ ~4 ~ hopper{Items:[{Slot:0b,id:"stick",count:5}]}
await items block ~ ~3 ~ container.0 stick[count=1]
await delay 7t
assert items block ~ ~3 ~ container.0 stick[count=1]
await delay 1t
assert items block ~ ~3 ~ container.0 stick[count=2]
setblock ~1 ~4 ~ redstone_block
await delay 10t
assert items block ~ ~3 ~ container.0 stick[count=2]
