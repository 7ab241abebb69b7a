# Type, tags, team and NBT.
summon pig ~ ~ ~ {Tags:["a","b"],Silent:true}
team add content.red
team join content.red @n[type=pig]
execute as @n[type=pig] run assert predicate {condition:"entity_properties",entity:"this",predicate:{entity_type:["pig","cow"]}}
execute as @n[type=pig] run assert predicate {condition:"entity_properties",entity:"this",predicate:{entity_tags:{all_of:["a","b"],none_of:["c"],any_of:["c","a"]}}}
execute as @n[type=pig] run assert predicate {condition:"entity_properties",entity:"this",predicate:{team:"content.red"}}
execute as @n[type=pig] run assert predicate {condition:"entity_properties",entity:"this",predicate:{nbt:"{Silent:1b}"}}
execute as @n[type=pig] run assert not predicate {condition:"entity_properties",entity:"this",predicate:{entity_type:"#skeletons"}}
execute as @n[type=pig] run assert not predicate {condition:"entity_properties",entity:"this",predicate:{entity_tags:{all_of:["a","c"]}}}
execute as @n[type=pig] run assert not predicate {condition:"entity_properties",entity:"this",predicate:{team:"content.blue"}}
execute as @n[type=pig] run assert not predicate {condition:"entity_properties",entity:"this",predicate:{nbt:{Silent:0b}}}
assert entity @n[type=pig]
