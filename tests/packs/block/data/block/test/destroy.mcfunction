# Breaking a container spills its items.
gamerule block_drops false
setblock ~ ~3 ~ chest{Items:[{Slot:0b,id:"nautilus_shell",count:2}]}
assert run setblock ~ ~3 ~ air destroy
gamerule block_drops true
assert entity @e[type=item,distance=..5,nbt={Item:{id:"minecraft:nautilus_shell",count:2}}]
