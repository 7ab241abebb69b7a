# Variants, names and data are components.
summon sheep ~ ~ ~ {Color:14,Sheared:true,CustomName:"Dolly",data:{a:1,b:2}}
execute as @n[type=sheep] run assert predicate {condition:"entity_properties",entity:"this",predicate:{components:{"sheep/color":"red",custom_name:"Dolly"}}}
execute as @n[type=sheep] run assert predicate {condition:"entity_properties",entity:"this",predicate:{predicates:{custom_data:{a:1}}}}
execute as @n[type=sheep] run assert predicate {condition:"entity_properties",entity:"this",predicate:{"type_specific/sheep":{sheared:true}}}
execute as @n[type=sheep] run assert not predicate {condition:"entity_properties",entity:"this",predicate:{components:{"sheep/color":"blue"}}}
execute as @n[type=sheep] run assert not predicate {condition:"entity_properties",entity:"this",predicate:{"type_specific/player":{}}}
execute as @n[type=sheep] run assert not predicate {condition:"entity_properties",entity:"this",predicate:{"type_specific/raider":{}}}
assert entity @n[type=sheep]
