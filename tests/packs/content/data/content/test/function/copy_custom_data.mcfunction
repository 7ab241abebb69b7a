# Each operation.
data merge storage content:from {a:1,l:[2,3],c:{k:4}}
setblock ~ ~1 ~ barrel
loot replace block ~ ~1 ~ container.0 27 loot {pools:[{rolls:1,entries:[{type:"item",name:"stick",functions:[{function:"copy_custom_data",source:{type:"storage",source:"content:from"},ops:[{source:"a",target:"a",op:"replace"},{source:"l[]",target:"l",op:"append"},{source:"c",target:"m",op:"merge"},{source:"none",target:"x",op:"replace"}]}]}]}]}
assert items block ~ ~1 ~ container.0 *[custom_data={a:1,l:[2,3],m:{k:4}}]
