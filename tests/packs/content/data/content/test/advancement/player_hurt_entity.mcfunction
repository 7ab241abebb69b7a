# @dummy
summon pig ~ ~5 ~ {NoAI:true}
summon cow ~ ~8 ~ {NoAI:true}
damage @n[type=pig] 1 player_attack by @s
await delay 2t
assert entity @s[advancements={content:events={hit=false}}]
damage @n[type=cow] 1 player_attack by @s
await entity @s[advancements={content:events={hit=true}}]
