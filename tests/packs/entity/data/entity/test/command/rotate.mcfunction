summon marker ~ ~ ~ {UUID:[I;0,0,0,1]}
assert result 1 run rotate 0-0-0-0-1 45 120
assert data entity 0-0-0-0-1 {Rotation:[45f,90f]}
rotate 0-0-0-0-1 facing ~ ~ ~-1
assert entity @e[y_rotation=179.9..-179.9]
