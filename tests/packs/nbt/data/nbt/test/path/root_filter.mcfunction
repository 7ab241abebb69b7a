# A filter alone leads to the whole root, not only to the keys that it names.
summon marker ~ ~ ~ {Tags:["nbt.root"],data:{a:1}}
data modify storage nbt:root_filter copy set from entity @n[tag=nbt.root] {Tags:["nbt.root"]}
assert data storage nbt:root_filter copy.data{a:1}
assert not data entity @n[tag=nbt.root] {Tags:["other"]}
