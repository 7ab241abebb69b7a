# A key with a dot or a space is quoted, and one with a colon need not be.
data modify storage nbt:keys "a.b".'c d'.minecraft:e set value 1
assert data storage nbt:keys {"a.b":{"c d":{"minecraft:e":1}}}
