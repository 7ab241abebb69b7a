# The item changes.
setblock ~ ~1 ~ barrel
loot replace block ~ ~1 ~ container.0 27 loot {pools:[{rolls:1,entries:[{type:"item",name:"stick",functions:[{function:"set_item",item:"egg"}]}]}]}
assert items block ~ ~1 ~ container.0 egg
