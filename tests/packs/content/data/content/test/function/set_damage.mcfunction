# The value is the share that is left.
setblock ~ ~1 ~ barrel
loot replace block ~ ~1 ~ container.0 27 loot {pools:[{rolls:1,entries:[{type:"item",name:"iron_sword",functions:[{function:"set_damage",damage:0.5}]}]}]}
assert items block ~ ~1 ~ container.0 *[damage=125]
