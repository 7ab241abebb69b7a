# The head gets a profile.
# @dummy
setblock ~ ~1 ~ barrel
loot replace block ~ ~1 ~ container.0 27 loot {pools:[{rolls:1,entries:[{type:"item",name:"player_head",functions:[{function:"fill_player_head",entity:"this"}]}]}]}
assert items block ~ ~1 ~ container.0 *[profile]
