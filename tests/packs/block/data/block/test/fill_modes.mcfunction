assert result 26 run fill ~ ~3 ~ ~2 ~5 ~2 stone outline
assert result 1 run fill ~ ~3 ~ ~2 ~5 ~2 dirt keep
assert result 1 run fill ~ ~3 ~ ~2 ~5 ~2 glass replace dirt
assert result 1 run fill ~ ~3 ~ ~2 ~5 ~2 stone hollow
assert block ~1 ~4 ~1 air
assert result 26 run fill ~2 ~5 ~2 ~ ~3 ~ air
assert not run fill ~ ~3 ~ ~2 ~5 ~2 air
