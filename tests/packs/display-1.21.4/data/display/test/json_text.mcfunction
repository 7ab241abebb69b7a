# NBT is shown with no quotes or spaces, and is interpreted as JSON.
# @dummy
data merge storage display:json_text {word:"a",list:[1b,2b],json:'{"text":"b"}'}
tellraw @s [{"storage":"display:json_text","nbt":"word"},{"storage":"display:json_text","nbt":"list"},{"storage":"display:json_text","nbt":"json","interpret":true}]
assert chat "^a\\[1b,2b\\]b$" @s
