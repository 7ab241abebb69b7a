# @template ward:empty/9x9x9
summon item ~7.5 ~ ~4.5 {Item:{id:"stick"},Motion:[3d,0d,0d]}
await delay 3t
assert run execute positioned ~8.875 ~ ~4.5 if entity @e[type=item,distance=..0.0001]
