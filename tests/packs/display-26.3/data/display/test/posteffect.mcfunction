# A player holds each effect once.
# @dummy
assert run posteffect add @s display:blur
assert not run posteffect add @s display:blur
assert result 1 run posteffect list @s
assert run posteffect clear @s
assert not run posteffect remove @s display:blur
