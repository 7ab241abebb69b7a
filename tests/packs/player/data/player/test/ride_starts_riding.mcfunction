# @dummy
summon pig ~ ~ ~
assert entity @s[advancements={player:rode=false}]
ride @s mount @n[type=pig]
assert entity @s[advancements={player:rode=true}]
