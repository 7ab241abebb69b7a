# Blocks, states, ranges of states and NBT.
setblock ~ ~1 ~ wheat[age=3] strict
setblock ~ ~2 ~ barrel{CustomName:"box"}
assert predicate {condition:"location_check",offsetY:1,predicate:{block:{blocks:"#crops",state:{age:{min:"2",max:"4"}}}}}
assert predicate {condition:"location_check",offsetY:2,predicate:{block:{nbt:{CustomName:"box"},components:{custom_name:"box"}}}}
assert not predicate {condition:"location_check",offsetY:1,predicate:{block:{state:{age:"4"}}}}
assert not predicate {condition:"location_check",offsetY:1,predicate:{block:{state:{lit:"true"}}}}
assert not predicate {condition:"location_check",offsetY:1,predicate:{block:{nbt:{}}}}
