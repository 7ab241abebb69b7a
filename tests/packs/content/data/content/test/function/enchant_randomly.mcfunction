# Only what suits the item is drawn.
setblock ~ ~1 ~ barrel
loot replace block ~ ~1 ~ container.0 27 loot {pools:[{rolls:1,entries:[{type:"item",name:"bow",functions:[{function:"enchant_randomly",options:["sharpness","infinity"]}]}]}]}
assert items block ~ ~1 ~ container.0 bow[enchantments={infinity:1}]
