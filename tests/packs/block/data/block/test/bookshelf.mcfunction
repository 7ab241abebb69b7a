# A chiseled bookshelf takes only books, and from a hopper one to a slot.
setblock ~ ~3 ~ chiseled_bookshelf
item replace block ~ ~3 ~ container.0 with dirt
loot insert ~ ~3 ~ loot {pools:[{rolls:1,entries:[{type:"item",name:"dirt"}]}]}
loot replace block ~ ~3 ~ container.0 loot {pools:[{rolls:1,entries:[{type:"item",name:"dirt"}]}]}
assert not items block ~ ~3 ~ container.* *
item replace block ~ ~3 ~ container.0 with book
setblock ~ ~4 ~ hopper{Items:[{Slot:0b,id:"stick"},{Slot:1b,id:"book"}]}
await items block ~ ~3 ~ container.1 book
assert items block ~ ~4 ~ container.0 stick
