# What is not written keeps its default.
setblock ~ ~1 ~ barrel
loot replace block ~ ~1 ~ container.0 27 loot {pools:[{rolls:1,entries:[{type:"item",name:"firework_star",functions:[{function:"set_firework_explosion",colors:[1,2],trail:true}]}]}]}
assert items block ~ ~1 ~ container.0 *[firework_explosion={shape:"small_ball",colors:[1,2],has_trail:true}]
