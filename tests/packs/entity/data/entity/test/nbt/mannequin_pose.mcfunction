summon mannequin ~0.5 ~ ~0.5 {Tags:["entity.posed"],pose:"crouching"}
assert run execute as @n[tag=entity.posed] at @s anchored eyes positioned ^ ^ ^ if entity @s[distance=1.26..1.28]
data modify entity @n[tag=entity.posed] pose set value "swimming"
assert run execute as @n[tag=entity.posed] at @s anchored eyes positioned ^ ^ ^ if entity @s[distance=0.39..0.41]
