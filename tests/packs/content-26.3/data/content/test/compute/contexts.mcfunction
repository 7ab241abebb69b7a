# A block and a target entity join the context.
setblock ~ ~1 ~ stone
summon pig
assert result 1 run compute block ~ ~1 ~ integer {type:"conditional",condition:{type:"match_block",blocks:"stone"},on_true:1}
assert result 1 run compute entity @n[type=pig] integer {type:"conditional",condition:{type:"entity_properties",entity:"target_entity",predicate:{entity_type:"pig"}},on_true:1}
assert predicate {type:"float_value_check",value:1.5,test:{min:1.25,max:1.75}}
