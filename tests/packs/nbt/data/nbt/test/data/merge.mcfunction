# Only compounds merge, and a merge that adds nothing fails.
data merge storage nbt:merge {a:{b:1},n:1}
assert not run data merge storage nbt:merge {a:{b:1}}
assert not run data modify storage nbt:merge n merge value {b:1}
assert not run data modify storage nbt:merge a merge value 1
data modify storage nbt:merge parts set value [{x:1},{y:2}]
assert result 1 run data modify storage nbt:merge a merge from storage nbt:merge parts[]
assert data storage nbt:merge a{b:1,x:1,y:2}
