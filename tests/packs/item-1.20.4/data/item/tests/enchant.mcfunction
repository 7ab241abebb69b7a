# @dummy
give @s iron_sword{mine:1b}
enchant @s sharpness 2
assert entity @s[nbt={SelectedItem:{tag:{mine:1b,Enchantments:[{id:"minecraft:sharpness",lvl:2s}]}}}]
clear @s iron_sword{mine:2b}
assert entity @s[nbt={SelectedItem:{}}]
clear @s iron_sword{mine:1b}
assert not entity @s[nbt={SelectedItem:{}}]
