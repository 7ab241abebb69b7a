# The block at the feet, and the one below them.
setblock ~ ~1 ~ gold_block
summon pig ~0.5 ~2 ~0.5 {OnGround:true}
execute as @n[type=pig] run assert predicate {condition:"entity_properties",entity:"this",predicate:{stepping_on:{block:{blocks:"gold_block"}}}}
execute as @n[type=pig] run assert predicate {condition:"entity_properties",entity:"this",predicate:{movement_affected_by:{block:{blocks:"gold_block"}}}}
execute as @n[type=pig] run assert not predicate {condition:"entity_properties",entity:"this",predicate:{location:{block:{blocks:"gold_block"}}}}
assert entity @n[type=pig]
