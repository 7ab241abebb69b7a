# @template ward:empty/9x9x9
summon armor_stand ~4.5 ~3 ~4.5 {UUID:[I;0,0,0,1]}
summon armor_stand ~2.5 ~3 ~4.5 {UUID:[I;0,0,0,2],NoGravity:1b}
await entity @e[type=armor_stand,nbt={OnGround:1b}]
assert run execute positioned ~4.5 ~ ~4.5 if entity @e[distance=..0.0001]
assert run execute positioned ~2.5 ~3 ~4.5 if entity @e[distance=..0.0001]
assert data entity 0-0-0-0-1 {Motion:[-0.0784000015258789d]}
