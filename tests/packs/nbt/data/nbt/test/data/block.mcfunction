# Only a block entity has data.
setblock ~ ~ ~ stone
assert not run data get block ~ ~ ~
setblock ~ ~ ~ chest
assert run data modify block ~ ~ ~ Items append value {Slot:2b,id:"stone",count:5}
assert result 5 run data get block ~ ~ ~ Items[{Slot:2b}].count
