# Armour is part of a player's inventory, and a mob keeps it in lists.
# @dummy
item replace entity @s armor.head with iron_helmet
spawnpoint @s 1 2 3 90
assert entity @s[nbt={Inventory:[{Slot:103b,id:"minecraft:iron_helmet"}],SpawnY:2,SpawnAngle:90f}]
summon armor_stand ~ ~ ~ {ArmorItems:[{id:"iron_boots",Count:1b},{},{},{}]}
assert entity @e[type=armor_stand,distance=..2,nbt={ArmorItems:[{id:"minecraft:iron_boots"}],HandItems:[{},{}]}]
