# The first child whose conditions hold is taken.
setblock ~ ~1 ~ barrel
loot replace block ~ ~1 ~ container.0 27 loot {pools:[{rolls:1,entries:[{type:"alternatives",children:[{type:"item",name:"dirt",conditions:[{condition:"random_chance",chance:0}]},{type:"item",name:"stick"},{type:"item",name:"egg"}]}]}]}
assert items block ~ ~1 ~ container.0 stick
assert not items block ~ ~1 ~ container.1 *
