# Flags and effects.
summon pig ~ ~ ~ {Age:-100,Fire:20s}
effect give @n[type=pig] speed 10 2
execute as @n[type=pig] run assert predicate {condition:"entity_properties",entity:"this",predicate:{flags:{is_baby:true,is_on_fire:true,is_sneaking:false}}}
execute as @n[type=pig] run assert predicate {condition:"entity_properties",entity:"this",predicate:{effects:{speed:{amplifier:2,duration:200,visible:true}}}}
execute as @n[type=pig] run assert not predicate {condition:"entity_properties",entity:"this",predicate:{flags:{is_baby:false}}}
execute as @n[type=pig] run assert not predicate {condition:"entity_properties",entity:"this",predicate:{effects:{speed:{amplifier:1}}}}
execute as @n[type=pig] run assert not predicate {condition:"entity_properties",entity:"this",predicate:{effects:{luck:{}}}}
assert entity @n[type=pig]
