# Equipment and slots.
# @dummy
item replace entity @s armor.head with iron_helmet
item replace entity @s hotbar.4 with stick 3
execute as @s run assert predicate {condition:"entity_properties",entity:"this",predicate:{equipment:{head:{items:"iron_helmet"}}}}
execute as @s run assert predicate {condition:"entity_properties",entity:"this",predicate:{slots:{"hotbar.*":{items:"stick",count:3}}}}
execute as @s run assert not predicate {condition:"entity_properties",entity:"this",predicate:{equipment:{feet:{items:"iron_helmet"}}}}
execute as @s run assert not predicate {condition:"entity_properties",entity:"this",predicate:{slots:{"inventory.*":{items:"stick"}}}}
assert entity @s
