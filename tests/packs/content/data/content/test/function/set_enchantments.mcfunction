# A book becomes an enchanted book.
setblock ~ ~1 ~ barrel
loot replace block ~ ~1 ~ container.0 27 loot {pools:[{rolls:1,entries:[{type:"item",name:"book",functions:[{function:"set_enchantments",enchantments:{sharpness:3}}]}]}]}
assert items block ~ ~1 ~ container.0 enchanted_book[stored_enchantments={sharpness:3}]
