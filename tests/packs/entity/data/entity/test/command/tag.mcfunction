function entity:three_in_a_row
assert result 2 run tag @e add odd
assert not run tag @e add odd
assert result 2 run tag @e list
assert result 3 run tag @e remove odd
assert not run tag @e remove odd
assert not entity @e[tag=odd]
