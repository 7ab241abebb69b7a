execute in the_nether run forceload add 0 0
execute positioned 80.0 5.0 40.0 in the_nether summon marker run data modify storage entity:test pos set from entity @s Pos
assert not run data modify storage entity:test pos set value [10d,5d,5d]
assert not run execute in entity:nowhere if entity @e
