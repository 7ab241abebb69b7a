# The result counts the tags that changed, and changing none fails.
data merge storage nbt:set {l:[1,2,1]}
assert result 2 run data modify storage nbt:set l[] set value 2
assert not run data modify storage nbt:set l[] set value 2
assert run data modify storage nbt:set l[-1] set value 2b
assert not run data modify storage nbt:set l[0].key set value 1
assert not run data modify storage nbt:set {} set value {a:1}
data modify storage nbt:set last set from storage nbt:set l[]
assert data storage nbt:set {last:2b}
