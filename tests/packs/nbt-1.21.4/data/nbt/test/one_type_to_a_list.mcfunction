# A list refuses an element of another type.
data merge storage nbt:one_type_to_a_list {l:[1]}
data modify storage nbt:one_type_to_a_list l append value "a"
data modify storage nbt:one_type_to_a_list l[0] set value 2b
assert data storage nbt:one_type_to_a_list {l:[1]}
assert not data storage nbt:one_type_to_a_list l[1]
