# A message names its sender, and the entities that its selectors find.
summon marker ~ ~ ~ {Tags:["display.say"],CustomName:"Bo"}
assert result 1 run execute as @n[tag=display.say] run say I am @s, @ home
assert chat "^\\[Bo\\] I am Bo, @ home$"
execute as @n[tag=display.say] run me waves
assert chat "^\\* Bo waves$"
