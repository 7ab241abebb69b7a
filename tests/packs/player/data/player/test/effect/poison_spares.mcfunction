summon pig ~.5 ~ ~.5 {Tags:[subject],NoAI:1b,Health:3f}
effect give @n[tag=subject] poison infinite 5
await delay 60t
assert entity @n[tag=subject,nbt={Health:1f}]
