assert result 1 run summon pig
assert data entity @n[type=pig] {Health:10f,Air:300s,Age:0,variant:"minecraft:temperate"}
assert not run summon marker 30000001 0 0
assert not run function entity:parses {line:'summon player'}
summon item
assert not entity @e[type=item]
