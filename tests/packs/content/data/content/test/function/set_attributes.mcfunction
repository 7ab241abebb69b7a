# The modifiers replace the defaults.
setblock ~ ~1 ~ barrel
loot replace block ~ ~1 ~ container.0 27 loot {pools:[{rolls:1,entries:[{type:"item",name:"iron_sword",functions:[{function:"set_attributes",modifiers:[{attribute:"luck",id:"content:a",amount:2,operation:"add_value",slot:"head"}]}]}]}]}
assert items block ~ ~1 ~ container.0 *[attribute_modifiers=[{type:"luck",id:"content:a",amount:2,operation:"add_value",slot:"head"}]]
