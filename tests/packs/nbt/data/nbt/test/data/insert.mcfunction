# Inserting makes its list, and counts the lists that changed.
data modify storage nbt:insert lists set value [[1],[2]]
assert result 2 run data modify storage nbt:insert lists[] prepend value 0
assert result 0 run data get storage nbt:insert lists[1][0]
assert run data modify storage nbt:insert made append value 1
assert run data modify storage nbt:insert made insert 1 value 2
assert not run data modify storage nbt:insert made insert 3 value 3
assert not run data modify storage nbt:insert made insert -4 value 3
assert not run data modify storage nbt:insert made[0] append value 3
