# A number is scaled and floored, and anything else gives its size.
data merge storage nbt:get {d:-1.25,s:"a😀",l:[1,2,3],c:{a:1},big:-1e20}
assert result -2 run data get storage nbt:get d
assert result -13 run data get storage nbt:get d 10
assert result 3 run data get storage nbt:get s
assert result 3 run data get storage nbt:get l
assert result 1 run data get storage nbt:get c
assert result -2147483648 run data get storage nbt:get big
assert not run data get storage nbt:get s 1
assert not run data get storage nbt:get l[]
assert not run data get storage nbt:get missing
