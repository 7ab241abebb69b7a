# A bounded search walks the chunk sections from low x to high.
forceload add 0 0 31 0
summon marker 17 0 1 {data:{n:1}}
summon marker 15 0 1 {data:{n:2}}
execute positioned 16 0 1 as @e[distance=..5] run function entity:note
assert not run data modify storage entity:test order set value [2,1]
