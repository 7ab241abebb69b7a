# With `add` it counts from what is there.
setblock ~ ~1 ~ barrel
loot replace block ~ ~1 ~ container.0 27 loot {pools:[{rolls:1,entries:[{type:"item",name:"stick",functions:[{function:"set_count",count:4,add:true}]}]}]}
assert items block ~ ~1 ~ container.0 stick[count=5]
