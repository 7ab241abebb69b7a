# An array casts any number to its own type, and takes nothing else.
data merge storage nbt:arrays {bytes:[B;1,2]}
data modify storage nbt:arrays bytes append value 257
data modify storage nbt:arrays bytes[0] set value 3.9d
assert not run data modify storage nbt:arrays bytes append value "4"
data remove storage nbt:arrays bytes[1]
assert data storage nbt:arrays {bytes:[B;3,1]}
assert result 2 run execute if data storage nbt:arrays bytes[]
