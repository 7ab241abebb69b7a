# Distance is to the origin, and speed is in blocks a second.
summon pig ~ ~3.0 ~ {Motion:[0.5,0.0,0.0]}
execute as @n[type=pig] run assert predicate {condition:"entity_properties",entity:"this",predicate:{distance:{y:3,horizontal:0,absolute:{min:2.9,max:3.1}}}}
execute as @n[type=pig] run assert predicate {condition:"entity_properties",entity:"this",predicate:{movement:{x:10,speed:10,vertical_speed:0}}}
execute as @n[type=pig] run assert not predicate {condition:"entity_properties",entity:"this",predicate:{distance:{y:{max:2}}}}
execute as @n[type=pig] run assert not predicate {condition:"entity_properties",entity:"this",predicate:{movement:{horizontal_speed:{max:9}}}}
assert entity @n[type=pig]
