summon item ~0.5 ~ ~0.5 {Item:{id:"stick",count:3},PickupDelay:50}
summon item ~0.5 ~ ~0.5 {Item:{id:"stick",count:4}}
summon item ~0.5 ~ ~0.5 {Item:{id:"stone"},Age:5990}
await delay 45t
assert result 1 run execute if entity @e[type=item]
assert data entity @n[type=item] {Item:{count:7},Age:45s}
