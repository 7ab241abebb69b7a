# The item is dyed.
setblock ~ ~1 ~ barrel
loot replace block ~ ~1 ~ container.0 27 loot {pools:[{rolls:1,entries:[{type:"item",name:"leather_boots",functions:[{function:"set_random_dyes",number_of_dyes:2}]}]}]}
assert items block ~ ~1 ~ container.0 *[dyed_color]
