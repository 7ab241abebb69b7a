# A size counts from 1.
summon slime ~ ~ ~ {Size:1}
execute as @n[type=slime] run assert predicate {condition:"entity_properties",entity:"this",predicate:{"type_specific/cube_mob":{size:2}}}
execute as @n[type=slime] run assert not predicate {condition:"entity_properties",entity:"this",predicate:{"type_specific/cube_mob":{size:1}}}
execute as @n[type=slime] run assert not predicate {condition:"entity_properties",entity:"this",predicate:{"type_specific/lightning":{}}}
assert entity @n[type=slime]
