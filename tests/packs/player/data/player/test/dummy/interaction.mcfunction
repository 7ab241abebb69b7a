# @dummy
summon interaction ~.5 ~ ~.5 {Tags:[subject]}
dummy @s use entity @n[tag=subject]
execute as @n[tag=subject] on target run tag @s add user
dummy @s attack @n[tag=subject]
execute as @n[tag=subject] on attacker run tag @s add attacker
assert entity @s[tag=user,tag=attacker]
