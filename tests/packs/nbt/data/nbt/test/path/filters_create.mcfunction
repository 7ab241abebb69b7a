# A filter that matches nothing is made from its pattern, unless its key is taken.
data modify storage nbt:filters_create l[{id:1}].n set value 5
data modify storage nbt:filters_create l[{id:1}].m set value 6
assert data storage nbt:filters_create {l:[{id:1,n:5,m:6}]}
assert result 1 run data get storage nbt:filters_create l
data modify storage nbt:filters_create c{id:1}.n set value 5
assert data storage nbt:filters_create c{id:1,n:5}
assert not run data modify storage nbt:filters_create c{id:2}.n set value 6
assert not run data modify storage nbt:filters_create {absent:1}.c set value 6
