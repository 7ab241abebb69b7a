summon area_effect_cloud ~ ~ ~ {Duration:3,WaitTime:0}
await delay 2t
assert entity @e[type=area_effect_cloud]
await delay 1t
assert not entity @e[type=area_effect_cloud]
