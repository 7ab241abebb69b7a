# The count stays.
setblock ~ ~1 ~ barrel
loot replace block ~ ~1 ~ container.0 27 loot {pools:[{rolls:1,entries:[{type:"item",name:"stick",functions:[{function:"set_count",count:3},{function:"furnace_smelt"}]}]}]}
assert items block ~ ~1 ~ container.0 torch[count=3]
