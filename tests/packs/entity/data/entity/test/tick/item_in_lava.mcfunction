setblock ~ ~ ~ lava
summon item ~0.5 ~ ~0.5 {Tags:["entity.burnt"],Item:{id:"stick"}}
summon item ~0.5 ~ ~0.5 {Tags:["entity.fireproof"],Item:{id:"netherite_ingot"}}
await delay 5t
assert not entity @e[tag=entity.burnt]
assert entity @e[tag=entity.fireproof]
