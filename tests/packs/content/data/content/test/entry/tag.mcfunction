# A tag drops all its items, or one if it is expanded.
setblock ~ ~1 ~ barrel
loot replace block ~ ~1 ~ container.0 27 loot {pools:[{rolls:1,entries:[{type:"tag",name:"content:pair",expand:false}]}]}
assert items block ~ ~1 ~ container.0 stick
assert items block ~ ~1 ~ container.1 egg
loot replace block ~ ~1 ~ container.0 27 loot {pools:[{rolls:1,entries:[{type:"tag",name:"content:pair",expand:true}]}]}
assert items block ~ ~1 ~ container.0 #content:pair
assert not items block ~ ~1 ~ container.1 *
