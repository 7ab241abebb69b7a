# @template ward:empty/9x9x9
summon pig ~4.5 ~6.5 ~4.5
await entity @e[type=pig,nbt={OnGround:1b}]
assert data entity @n[type=pig] {Health:7f,fall_distance:0d}
