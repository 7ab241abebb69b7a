# @dummy
setblock ~ ~1 ~ barrel
give @s stick
give @s egg
give @s dirt
loot replace block ~ ~1 ~ container.0 27 loot {pools:[{rolls:1,entries:[{type:"slots",slot_source:{type:"limit_slots",limit:1,slot_source:{type:"filtered",item_filter:{items:["egg","dirt"]},slot_source:{type:"slot_range",source:"this",slots:"hotbar.*"}}}}]}]}
assert items block ~ ~1 ~ container.0 egg
assert not items block ~ ~1 ~ container.1 *
