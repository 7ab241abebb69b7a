# Each list is edited apart.
setblock ~ ~1 ~ barrel
loot replace block ~ ~1 ~ container.0 27 loot {pools:[{rolls:1,entries:[{type:"item",name:"stick",functions:[{function:"set_custom_model_data",floats:{values:[1.5],mode:"append"},strings:{values:["a"],mode:"replace_all"},colors:{values:[255],mode:"append"}}]}]}]}
assert items block ~ ~1 ~ container.0 *[custom_model_data={floats:[1.5],strings:["a"],colors:[255]}]
