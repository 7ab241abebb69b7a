# @template ward:empty/9x9x9
summon arrow ~1.5 ~4 ~1.5 {Motion:[1d,0d,0d]}
summon snowball ~1.5 ~4 ~3.5 {Motion:[1d,0d,0d]}
summon pig ~4.5 ~ ~6.5
summon arrow ~1.5 ~0.5 ~6.5 {Motion:[2d,0d,0d]}
await entity @e[type=arrow,nbt={inGround:1b,inBlockState:{Name:"minecraft:barrier"}}]
await not entity @e[type=snowball]
assert data entity @n[type=pig] {Health:6f}
