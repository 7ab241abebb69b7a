# The nearest entity on the line of sight.
# @dummy
tp @s ~ ~10 ~ 0 0
summon armor_stand ~ ~10 ~3
execute as @s run assert predicate {condition:"entity_properties",entity:"this",predicate:{"type_specific/player":{looking_at:{entity_type:"armor_stand"}}}}
execute as @s run assert not predicate {condition:"entity_properties",entity:"this",predicate:{"type_specific/player":{looking_at:{entity_type:"pig"}}}}
assert entity @s
