function entity:three_in_a_row
execute as @e[tag=row] run function entity:note
execute as @e[tag=row,sort=nearest] run function entity:note
execute as @e[tag=row,sort=furthest,limit=2] run function entity:note
execute as @n[tag=row,tag=!odd] run function entity:note
assert not run data modify storage entity:test order set value [1,2,3, 2,3,1, 1,3, 3]
assert result 2 run execute if entity @e[tag=row,sort=random,limit=2]
