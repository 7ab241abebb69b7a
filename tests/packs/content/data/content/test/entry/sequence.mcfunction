# A sequence stops at the first child that fails.
setblock ~ ~1 ~ barrel
loot replace block ~ ~1 ~ container.0 27 loot {pools:[{rolls:1,entries:[{type:"sequence",children:[{type:"item",name:"stick"},{type:"item",name:"dirt",conditions:[{condition:"random_chance",chance:0}]},{type:"item",name:"egg",weight:9999}]}]}]}
assert items block ~ ~1 ~ container.0 stick
