# @dummy
give @s dirt
assert entity @s[advancements={player:has_emerald=false}]
give @s emerald
assert entity @s[advancements={player:has_emerald=true}]
