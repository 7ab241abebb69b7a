# Bounds may be providers.
# @dummy
scoreboard objectives add content.n dummy
scoreboard players set @s content.n 5
scoreboard players set #min content.n 5
assert predicate {condition:"entity_scores",entity:"this",scores:{"content.n":{min:{type:"score",target:{type:"fixed",name:"#min"},score:"content.n"}}}}
assert not predicate {condition:"entity_scores",entity:"this",scores:{"content.n":4}}
