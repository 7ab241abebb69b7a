summon shulker ~0.1 ~0.2 ~0.9 {Tags:["entity.boxed"]}
assert run execute positioned ~0.5 ~ ~0.5 if entity @e[tag=entity.boxed,distance=..0.001]
tp @n[tag=entity.boxed] ~1.9 ~0.7 ~0.2
assert run execute positioned ~1.5 ~1 ~0.5 if entity @e[tag=entity.boxed,distance=..0.001]
