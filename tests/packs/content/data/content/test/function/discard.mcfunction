# Nothing is left.
setblock ~ ~1 ~ barrel
loot replace block ~ ~1 ~ container.0 27 loot {pools:[{rolls:1,entries:[{type:"item",name:"stick",functions:[{function:"discard"}]}]}]}
assert not items block ~ ~1 ~ container.0 *
