summon pig ~ ~ ~ {Tags:[stout],attributes:[{id:"max_health",base:50}]}
assert entity @e[tag=stout,nbt={Health:50f}]
summon pig ~ ~ ~ {Tags:[worn],Health:40f,attributes:[{id:"max_health",base:50}]}
assert entity @e[tag=worn,nbt={Health:40f}]
