summon marker 20000000 0 20000000 {UUID:[I;0,0,0,9]}
assert not entity 0-0-0-0-9
assert not entity @e[type=marker]
forceload add 20000000 20000000
await entity 0-0-0-0-9
