# A layer is added.
setblock ~ ~1 ~ barrel
loot replace block ~ ~1 ~ container.0 27 loot {pools:[{rolls:1,entries:[{type:"item",name:"red_banner",functions:[{function:"set_banner_pattern",patterns:[{pattern:"cross",color:"blue"}],append:true}]}]}]}
assert items block ~ ~1 ~ container.0 *[banner_patterns=[{pattern:"cross",color:"blue"}]]
