# A patch that makes an invalid item is dropped whole.
setblock ~ ~1 ~ barrel
loot replace block ~ ~1 ~ container.0 27 loot {pools:[{rolls:1,entries:[{type:"item",name:"stick",functions:[{function:"set_components",components:{rarity:"epic"}},{function:"set_components",components:{max_damage:5,repair_cost:3}}]}]}]}
assert items block ~ ~1 ~ container.0 *[rarity="epic",!max_damage,repair_cost=0]
