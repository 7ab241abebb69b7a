# What only players have.
# @dummy
gamemode adventure
xp set @s 7 levels
recipe give @s content:baked
advancement grant @s only content:root
execute as @s run assert predicate {condition:"entity_properties",entity:"this",predicate:{"type_specific/player":{level:7,gamemode:["adventure"],food:{level:20},input:{jump:false}}}}
execute as @s run assert predicate {condition:"entity_properties",entity:"this",predicate:{"type_specific/player":{recipes:{"content:baked":true},advancements:{"content:root":true,"content:child":{a:false}}}}}
execute as @s run assert predicate {condition:"entity_properties",entity:"this",predicate:{"type_specific/player":{stats:[{type:"custom",stat:"jump",value:0}]}}}
execute as @s run assert not predicate {condition:"entity_properties",entity:"this",predicate:{"type_specific/player":{gamemode:["survival"]}}}
execute as @s run assert not predicate {condition:"entity_properties",entity:"this",predicate:{"type_specific/player":{advancements:{"content:missing":false}}}}
assert entity @s
