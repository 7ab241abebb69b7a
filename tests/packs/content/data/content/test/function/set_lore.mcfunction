# Each way to join a list.
setblock ~ ~1 ~ barrel
loot replace block ~ ~1 ~ container.0 27 loot {pools:[{rolls:1,entries:[{type:"item",name:"stick",functions:[{function:"set_lore",lore:["a","b"],mode:"replace_all"},{function:"set_lore",lore:["c"],mode:"append"},{function:"set_lore",lore:["d"],mode:"insert",offset:1},{function:"set_lore",lore:["e"],mode:"replace_section",offset:2},{function:"set_lore",lore:["f"],mode:"insert",offset:9}]}]}]}
assert items block ~ ~1 ~ container.0 *[lore=["a","d","e","c"]]
