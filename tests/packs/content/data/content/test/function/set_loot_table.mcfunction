# The table is stored, not rolled.
setblock ~ ~1 ~ barrel
loot replace block ~ ~1 ~ container.0 27 loot {pools:[{rolls:1,entries:[{type:"item",name:"chest",functions:[{function:"set_loot_table",type:"chest",name:"content:egg",seed:4}]}]}]}
assert items block ~ ~1 ~ container.0 *[container_loot={loot_table:"content:egg",seed:4}]
