summon item_display ~ ~ ~ {Tags:["entity.gliding"],teleport_duration:100}
assert data entity @n[tag=entity.gliding] {teleport_duration:59}
