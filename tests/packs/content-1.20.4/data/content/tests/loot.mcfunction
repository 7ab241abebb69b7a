# Functions write the item's tag.
setblock ~ ~1 ~ barrel
loot insert ~ ~1 ~ loot content:old
assert data block ~ ~1 ~ Items[{id:"minecraft:stick",tag:{a:1,display:{Name:'"Old"'},Enchantments:[{id:"minecraft:sharpness",lvl:2s}],AttributeModifiers:[{Name:"n",Slot:"head"}]}}]
