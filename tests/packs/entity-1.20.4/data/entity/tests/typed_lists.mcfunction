# A list of the wrong number type counts as zeros.
summon marker ~ ~ ~ {UUID:[I;0,0,0,1],Motion:[1,1,1],Rotation:[10f,120f]}
assert not data entity 0-0-0-0-1 {Motion:[1d]}
assert data entity 0-0-0-0-1 {Rotation:[10f,120f]}
