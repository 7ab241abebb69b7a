# A failed write leaves the parents that it made, but does not bring a storage into being.
assert not run data modify storage nbt:failed_write list[0] set value 1
assert not data storage nbt:failed_write list
data merge storage nbt:failed_write {other:1}
assert not run data modify storage nbt:failed_write list[0] set value 1
assert data storage nbt:failed_write {list:[]}
