summon armor_stand ~0.5 ~ ~0.5 {UUID:[I;0,0,0,1]}
summon item_display ~ ~ ~ {UUID:[I;0,0,0,2]}
summon marker ~ ~ ~ {UUID:[I;0,0,0,3]}
assert not run ride 0-0-0-0-2 mount 0-0-0-0-3
assert not run ride 0-0-0-0-2 dismount
assert run ride 0-0-0-0-2 mount 0-0-0-0-1
assert not run ride 0-0-0-0-2 mount 0-0-0-0-1
assert data entity 0-0-0-0-1 Passengers[{id:"minecraft:item_display"}]
await delay 1t
assert run execute positioned ~0.5 ~1.975 ~0.5 if entity @e[type=item_display,distance=..0.001]
tp 0-0-0-0-1 ~0.5 ~10 ~0.5
assert run execute positioned ~0.5 ~11.975 ~0.5 if entity @e[type=item_display,distance=..0.001]
tp 0-0-0-0-2 ~ ~ ~
assert not run execute as 0-0-0-0-2 on vehicle if entity @s
