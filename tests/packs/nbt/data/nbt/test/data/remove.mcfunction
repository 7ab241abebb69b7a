# The result counts the tags removed.
data merge storage nbt:remove {l:[{k:1},{k:2},{k:1}],c:{k:1}}
assert result 2 run data remove storage nbt:remove l[{k:1}]
assert not run data remove storage nbt:remove c{k:2}
assert result 1 run data remove storage nbt:remove c{k:1}
assert result 1 run data remove storage nbt:remove l[]
assert data storage nbt:remove {l:[]}
assert not run data remove storage nbt:remove absent.key
assert not data storage nbt:remove absent
