# A command supplies no tool, block, damage or attacker.
assert predicate {condition:"survives_explosion"}
assert predicate {condition:"entity_properties",entity:"attacker"}
assert not predicate {condition:"killed_by_player"}
assert not predicate {condition:"match_tool"}
assert not predicate {condition:"damage_source_properties"}
assert not predicate {condition:"block_state_property",block:"air"}
assert not predicate {condition:"entity_properties",entity:"attacker",predicate:{}}
assert not predicate {condition:"enchantment_active_check",active:false}
