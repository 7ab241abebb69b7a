# @dummy
summon pig ~.5 ~ ~1.5 {Tags:[subject],NoAI:1b}
damage @n[tag=subject] 1 player_attack by @s
execute as @n[tag=subject] on attacker run tag @s add blamed
assert entity @s[tag=blamed]
assert result 40 run data get entity @n[tag=subject] Motion[2] 100
