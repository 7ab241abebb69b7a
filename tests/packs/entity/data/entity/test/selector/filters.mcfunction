function entity:three_in_a_row
summon armor_stand ~0.5 ~ ~0.5 {CustomName:"Stan",Rotation:[175f,20f]}
scoreboard objectives add n dummy
execute as @e[tag=row] store result score @s n run data get entity @s data.n
assert result 2 run execute if entity @e[scores={n=2..}]
assert result 1 run execute if entity @e[tag=]
assert result 3 run execute if entity @e[tag=!]
assert result 3 run execute if entity @e[type=#entity:flat]
assert result 1 run execute if entity @e[type=!#entity:flat]
assert result 1 run execute if entity @e[name=Stan]
assert result 1 run execute if entity @e[nbt={data:{n:3}}]
assert result 3 run execute if entity @e[predicate=entity:is_marker]
assert not entity @e[predicate=!entity:missing]
assert result 1 run execute if entity @e[y_rotation=170..-170,x_rotation=10..30]
assert result 2 run execute if entity @e[tag=row,distance=1..]
team add red
team join red @e[tag=odd]
assert result 1 run execute if entity @e[team=red]
assert result 3 run execute if entity @e[team=]
