# Dimension, biome, smoke and sky.
fillbiome ~ ~ ~ ~ ~ ~ desert
setblock ~ ~ ~ campfire
setblock ~ ~3 ~ stone
assert predicate {condition:"location_check",predicate:{dimension:"overworld"}}
assert predicate {condition:"location_check",offsetY:2,predicate:{smokey:true}}
assert predicate {condition:"location_check",offsetY:2,predicate:{can_see_sky:false}}
assert predicate {condition:"location_check",offsetY:9,predicate:{can_see_sky:true}}
assert not predicate {condition:"location_check",predicate:{dimension:"the_end"}}
assert not predicate {condition:"location_check",offsetY:7,predicate:{smokey:true}}
assert not predicate {condition:"location_check",predicate:{biomes:"#is_ocean"}}
