# A sword hits in full only once it is charged.
# @dummy
give @s iron_sword
summon cow ~.5 ~ ~.5 {Tags:[subject],NoAI:1b,Age:-1000}
await delay 20t
dummy @s attack @n[tag=subject]
assert entity @n[tag=subject,nbt={Health:4f}]
assert items entity @s weapon.mainhand *[damage=1]
