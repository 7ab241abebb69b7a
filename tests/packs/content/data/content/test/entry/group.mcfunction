# A group goes on after a child that fails.
setblock ~ ~1 ~ barrel
loot replace block ~ ~1 ~ container.0 27 loot {pools:[{rolls:1,entries:[{type:"group",children:[{type:"item",name:"dirt",conditions:[{condition:"random_chance",chance:0}]},{type:"item",name:"egg"}]}]}]}
assert items block ~ ~1 ~ container.0 egg
