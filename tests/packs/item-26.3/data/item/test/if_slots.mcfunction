setblock ~ ~3 ~ dropper{Items:[{Slot:4b,id:"egg"}]}
assert result 9 run execute if slots block ~ ~3 ~ container.*
assert result 1 run execute if slots block ~ ~3 ~ {type:"filtered",item_filter:{items:"egg"},slot_source:{type:"slot_range",slots:"container.*"}}
assert not slots block ~ ~3 ~ container.9
