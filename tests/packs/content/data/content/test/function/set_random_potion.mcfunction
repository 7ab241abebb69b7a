# One of the options is set.
setblock ~ ~1 ~ barrel
loot replace block ~ ~1 ~ container.0 27 loot {pools:[{rolls:1,entries:[{type:"item",name:"potion",functions:[{function:"set_random_potion",options:"luck"}]}]}]}
assert items block ~ ~1 ~ container.0 *[potion_contents={potion:"luck"}]
