# @template ward:empty/9x9x9
# @skyaccess
function entity:three_in_a_row
assert result 3 run spreadplayers ~4.5 ~4.5 2 3 false @e[tag=row]
assert not run execute as @e[tag=row] at @s if entity @e[distance=0.1..1.9]
assert not run spreadplayers ~4.5 ~4.5 50 3 false @e[tag=row]
