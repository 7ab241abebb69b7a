forceload add 0 0
summon marker 0 0 0 {UUID:[I;0,0,0,1]}
assert data entity 0-0-0-0-1 {Pos:[0.5d]}
# The sine of 30 degrees, a little short of a half because the table has steps.
execute positioned 0.0 0.0 0.0 rotated 0 -30 run tp 0-0-0-0-1 ^ ^ ^1
assert result 499972 run data get entity 0-0-0-0-1 Pos[1] 1000000
