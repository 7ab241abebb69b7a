# @skyaccess
setblock ~ ~2 ~ oak_leaves[persistent=true]
summon marker ~ ~3 ~
assert run execute positioned over motion_blocking if entity @e[distance=..0.1]
assert run execute positioned over motion_blocking_no_leaves if entity @e[distance=2.9..3.1]
