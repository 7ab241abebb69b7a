# A waterlogged block holds water.
setblock ~ ~1 ~ oak_slab[waterlogged=true] strict
setblock ~ ~2 ~ lava[level=2] strict
assert predicate {condition:"location_check",offsetY:1,predicate:{fluid:{fluids:"water"}}}
assert predicate {condition:"location_check",offsetY:2,predicate:{fluid:{fluids:"#lava",state:{level:"6"}}}}
assert not predicate {condition:"location_check",offsetY:2,predicate:{fluid:{fluids:"lava"}}}
