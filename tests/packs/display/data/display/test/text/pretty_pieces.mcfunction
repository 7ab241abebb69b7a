# Each piece of pretty-printed NBT is a child, and a compound's first key is the third.
data merge storage display:pretty_pieces {v:{"a b":1}}
summon item_display ~ ~ ~ {Tags:["display.pieces"],item:{id:"egg"}}
execute as @n[tag=display.pieces] run loot replace entity @s contents loot {pools:[{rolls:1,entries:[{type:"item",name:"egg",functions:[{function:"set_name",entity:"this",name:{storage:"display:pretty_pieces",nbt:"v"}}]}]}]}
data modify storage display:pretty_pieces key set from entity @n[tag=display.pieces] item.components.minecraft:custom_name.extra[2]
assert data storage display:pretty_pieces key{text:'"',extra:[{text:"a b",color:"aqua"},'"']}
