summon block_display ~ ~ ~ {block_state:{Name:"oak_log"}}
assert data entity @n[type=block_display] block_state{Name:"minecraft:oak_log",Properties:{axis:"y"}}
summon item_frame ~ ~ ~ {Facing:1b,Item:{id:"stick"}}
assert data entity @n[type=item_frame] Item{id:"minecraft:stick",count:1}
assert run execute positioned ~0.5 ~0.03125 ~0.5 if entity @e[type=item_frame,distance=..0.001]
