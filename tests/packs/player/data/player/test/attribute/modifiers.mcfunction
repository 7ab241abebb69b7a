# Modifiers apply in three stages, and the result is truncated.
summon pig ~.5 ~ ~.5 {Tags:[subject],NoAI:1b}
attribute @n[tag=subject] max_health base set 10
attribute @n[tag=subject] max_health modifier add player:total 1 add_multiplied_total
attribute @n[tag=subject] max_health modifier add player:base 0.25 add_multiplied_base
attribute @n[tag=subject] max_health modifier add player:flat 3 add_value
assert result 32 run attribute @n[tag=subject] max_health get
assert result -32 run attribute @n[tag=subject] max_health get -1
assert result 10 run attribute @n[tag=subject] max_health base get
assert result 25 run attribute @n[tag=subject] max_health modifier value get player:base 100
assert data entity @n[tag=subject] attributes[{id:"minecraft:max_health"}].modifiers[{id:"player:flat",amount:3d}]
attribute @n[tag=subject] max_health base set 5000
assert result 1024 run attribute @n[tag=subject] max_health get
attribute @n[tag=subject] max_health base reset
assert result 10 run attribute @n[tag=subject] max_health base get
