# The limit is on the volume, not on the changes.
assert not run fill ~ ~3 ~ ~15 ~131 ~15 stone replace dirt
assert result 200 run fill ~ ~3 ~ ~ ~202 ~ stone
assert block ~ ~202 ~ stone
assert block ~ ~203 ~ air
