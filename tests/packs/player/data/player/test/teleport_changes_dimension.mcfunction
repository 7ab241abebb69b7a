# @dummy
tp @s ~ ~ ~
assert entity @s[advancements={player:went_below=false}]
execute in the_nether run tp @s 0 10 0
assert entity @s[advancements={player:went_below=true}]
