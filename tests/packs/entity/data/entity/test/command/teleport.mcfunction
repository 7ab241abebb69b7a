summon marker ~ ~ ~ {UUID:[I;0,0,0,1],Rotation:[10f,20f]}
summon marker ~ ~5 ~ {UUID:[I;0,0,0,2],Rotation:[30f,40f]}
tp 0-0-0-0-1 ~ ~1 ~
assert data entity 0-0-0-0-1 {Rotation:[10f,20f],OnGround:1b}
assert result 1 run tp 0-0-0-0-1 0-0-0-0-2
assert data entity 0-0-0-0-1 {Rotation:[30f,40f]}
assert result 2 run execute positioned ~ ~5 ~ if entity @e[distance=..0.1]
assert not run tp 0-0-0-0-1 0 30000000 0
assert not run tp ~ ~ ~
