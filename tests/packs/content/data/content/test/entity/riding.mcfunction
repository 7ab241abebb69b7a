# Vehicles and passengers.
summon cow ~ ~ ~ {Passengers:[{id:"pig",Passengers:[{id:"chicken"}]}]}
execute as @n[type=pig] run assert predicate {condition:"entity_properties",entity:"this",predicate:{vehicle:{entity_type:"cow"}}}
execute as @n[type=pig] run assert predicate {condition:"entity_properties",entity:"this",predicate:{passenger:{entity_type:"chicken"}}}
execute as @n[type=pig] run assert not predicate {condition:"entity_properties",entity:"this",predicate:{vehicle:{vehicle:{}}}}
execute as @n[type=pig] run assert not predicate {condition:"entity_properties",entity:"this",predicate:{passenger:{entity_type:"cow"}}}
execute as @n[type=pig] run assert not predicate {condition:"entity_properties",entity:"this",predicate:{targeted_entity:{}}}
assert entity @n[type=pig]
