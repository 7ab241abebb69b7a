data modify storage block:sign word set value "a"
setblock ~ ~3 ~ oak_sign{front_text:{messages:[{storage:"block:sign",nbt:"word",interpret:true},"b","",""]}}
assert data block ~ ~3 ~ {front_text:{messages:["a","b"],color:"black"},back_text:{has_glowing_text:0b},is_waxed:0b}
