summon armor_stand ~ ~ ~ {UUID:[I;0,0,0,1],FallDistance:2,data:{a:1},CustomName:'"Stan"'}
assert data entity 0-0-0-0-1 {FallDistance:2f}
assert not data entity 0-0-0-0-1 data
assert entity @e[name=Stan]
