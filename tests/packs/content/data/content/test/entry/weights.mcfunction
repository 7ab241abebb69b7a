# An entry without weight is never drawn.
setblock ~ ~1 ~ barrel
loot replace block ~ ~1 ~ container.0 27 loot {pools:[{rolls:1,entries:[{type:"empty",weight:0},{type:"item",name:"egg"}]}]}
assert items block ~ ~1 ~ container.0 egg
loot replace block ~ ~1 ~ container.0 27 loot {pools:[{rolls:1,entries:[{type:"empty"}]}]}
assert not items block ~ ~1 ~ container.0 *
