# A particle is seen from 32 blocks, or from 512 when forced, and needs its options.
# @dummy
assert result 1 run particle dust{color:[1,0,0],scale:1} ~ ~ ~ 0 0 0 0 1 normal @s
assert not run particle flame ~ ~40 ~ 0 0 0 0 1 normal @s
assert result 1 run particle flame ~ ~40 ~ 0 0 0 0 1 force @s
assert not run function display:run {command:"particle dust"}
