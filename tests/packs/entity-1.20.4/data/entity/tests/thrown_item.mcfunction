summon item ~ ~ ~ {UUID:[I;0,0,0,1],Item:{id:"stick",Count:2b,tag:{a:1}}}
assert data entity 0-0-0-0-1 Item{id:"minecraft:stick",Count:2b,tag:{a:1}}
