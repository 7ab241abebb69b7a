summon armor_stand ~ ~ ~ {UUID:[I;0,0,0,1]}
summon wolf ~ ~ ~ {Owner:[I;0,0,0,1],leash:{UUID:[I;0,0,0,1]}}
summon snowball ~ ~ ~ {Owner:[I;0,0,0,1]}
summon chicken ~ ~ ~ {Passengers:[{id:"zombie"}]}
assert run execute as @n[type=wolf] on owner if entity @s[type=armor_stand]
assert run execute as @n[type=wolf] on leasher if entity @s[type=armor_stand]
assert run execute as @n[type=snowball] on origin if entity @s[type=armor_stand]
assert not run execute as @n[type=snowball] on owner if entity @s
assert run execute as @n[type=chicken] on controller if entity @s[type=zombie]
damage @n[type=zombie] 1 mob_attack by @n[type=wolf]
assert run execute as @n[type=zombie] on attacker if entity @s[type=wolf]
