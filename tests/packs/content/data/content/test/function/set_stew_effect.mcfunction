# The duration is in seconds.
setblock ~ ~1 ~ barrel
loot replace block ~ ~1 ~ container.0 27 loot {pools:[{rolls:1,entries:[{type:"item",name:"suspicious_stew",functions:[{function:"set_stew_effect",effects:[{type:"speed",duration:3}]}]}]}]}
assert items block ~ ~1 ~ container.0 *[suspicious_stew_effects=[{id:"speed",duration:60}]]
