# One of the options is set.
setblock ~ ~1 ~ barrel
loot replace block ~ ~1 ~ container.0 27 loot {pools:[{rolls:1,entries:[{type:"item",name:"goat_horn",functions:[{function:"set_instrument",options:"sing_goat_horn"}]}]}]}
assert items block ~ ~1 ~ container.0 *[instrument="sing_goat_horn"]
