fill ~ ~20 ~ ~1 ~39 ~1 stone
setblock ~1 ~39 ~1 glass
assert result 80 run clone ~ ~20 ~ ~1 ~39 ~1 ~ ~45 ~
assert block ~1 ~64 ~1 glass
assert result 80 run execute if blocks ~ ~20 ~ ~1 ~39 ~1 ~ ~45 ~ all
