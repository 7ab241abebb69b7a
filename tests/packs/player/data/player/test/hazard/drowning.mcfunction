summon pig ~.5 ~ ~.5 {Tags:[subject],NoAI:1b,Air:0s}
setblock ~ ~ ~ water
await delay 19t
assert data entity @n[tag=subject] {Health:10f,Air:-19s}
await delay 1t
assert data entity @n[tag=subject] {Health:8f,Air:0s}
