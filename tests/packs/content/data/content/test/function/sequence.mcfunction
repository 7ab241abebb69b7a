# A named modifier runs, and a function whose condition fails not at all.
setblock ~ ~1 ~ barrel
loot replace block ~ ~1 ~ container.0 27 loot {pools:[{rolls:1,entries:[{type:"item",name:"stick",functions:[{function:"sequence",functions:[{function:"reference",name:"content:grow"},{function:"discard",conditions:[{condition:"random_chance",chance:0}]}]}]}]}]}
assert items block ~ ~1 ~ container.0 *[count=2]
