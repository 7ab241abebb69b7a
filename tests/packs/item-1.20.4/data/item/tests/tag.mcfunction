# The tag is kept as written, and the game's own keys in it take effect.
setblock ~ ~3 ~ barrel
item replace block ~ ~3 ~ container.0 with iron_sword{mine:1b,Enchantments:[{id:"looting",lvl:2}]}
assert block ~ ~3 ~ barrel{Items:[{id:"minecraft:iron_sword",Count:1b,tag:{mine:1b,Damage:0,Enchantments:[{id:"looting",lvl:2}]}}]}
