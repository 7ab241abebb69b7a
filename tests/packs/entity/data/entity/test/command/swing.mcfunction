summon marker
assert not run swing @e
summon armor_stand
assert result 1 run swing @e offhand
