# Data merges.
setblock ~ ~1 ~ barrel
loot replace block ~ ~1 ~ container.0 27 loot {pools:[{rolls:1,entries:[{type:"item",name:"stick",functions:[{function:"set_custom_data",tag:"{a:{b:1}}"},{function:"set_custom_data",tag:{a:{c:2}}}]}]}]}
assert items block ~ ~1 ~ container.0 *[custom_data={a:{b:1,c:2}}]
