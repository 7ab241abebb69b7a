# @dummy
summon cow ~.5 ~ ~.5 {Tags:[subject],NoAI:1b}
assert not run dummy @s use entity @n[tag=subject]
give @s wheat
dummy @s use entity @n[tag=subject]
assert data entity @n[tag=subject] {InLove:600}
give @s bucket
dummy @s use entity @n[tag=subject]
assert items entity @s weapon.mainhand milk_bucket
