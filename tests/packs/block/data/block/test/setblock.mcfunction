# Omitted properties take their defaults when placing, and are ignored when testing.
assert result 1 run setblock ~ ~3 ~ oak_log
assert block ~ ~3 ~ oak_log[axis=y]
assert not run setblock ~ ~3 ~ oak_log[axis=y]
setblock ~ ~3 ~ oak_log[ axis = "x" ]
assert block ~ ~3 ~ oak_log
assert block ~ ~3 ~ #logs[axis=x]
assert not block ~ ~3 ~ #logs[facing=north]
assert not run setblock ~ ~3 ~ stone keep
