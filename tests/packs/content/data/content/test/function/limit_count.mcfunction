# It raises as well as lowers.
setblock ~ ~1 ~ barrel
loot replace block ~ ~1 ~ container.0 27 loot {pools:[{rolls:1,entries:[{type:"item",name:"stick",functions:[{function:"limit_count",limit:{min:3,max:8}}]}]}]}
assert items block ~ ~1 ~ container.0 stick[count=3]
