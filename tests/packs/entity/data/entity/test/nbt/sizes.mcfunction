summon interaction ~0.5 ~ ~0.5 {width:3f,height:2f}
assert run execute positioned ~1.9 ~1.9 ~ if entity @e[type=interaction,dx=0]
assert not run execute positioned ~2 ~ ~ if entity @e[type=interaction,dx=0]
summon slime ~0.5 ~ ~0.5 {Size:3}
assert data entity @n[type=slime] {Health:16f}
assert run execute positioned ~ ~2 ~ if entity @e[type=slime,dx=0]
summon painting ~ ~ ~ {variant:"match",facing:0b}
assert run execute positioned ~1.5 ~1.5 ~ if entity @e[type=painting,dx=0]
assert not run execute positioned ~-1 ~ ~ if entity @e[type=painting,dx=0]
