summon item_frame ~ ~ ~ {Tags:["item.frame"],Fixed:1b,Item:{id:"stick",count:5}}
assert data entity @n[tag=item.frame] Item{count:1}
item replace entity @n[tag=item.frame] contents with dirt 9
assert data entity @n[tag=item.frame] Item{id:"minecraft:dirt",count:1}
