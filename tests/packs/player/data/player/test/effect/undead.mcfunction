summon zombie ~.5 ~ ~.5 {Tags:[subject],NoAI:1b,Health:5f,IsBaby:1b}
assert not run effect give @n[tag=subject] poison
effect give @n[tag=subject] instant_damage
await entity @n[tag=subject,nbt={Health:9f}]
assert not data entity @n[tag=subject] active_effects
