summon llama ~ ~ ~ {Tags:["item.carrier"],NoAI:1b}
assert not run item replace entity @n[tag=item.carrier] horse.chest with dirt
assert not items entity @n[tag=item.carrier] horse.chest *
item replace entity @n[tag=item.carrier] horse.chest with chest
assert items entity @n[tag=item.carrier] horse.chest chest
assert run item replace entity @n[tag=item.carrier] horse.0 with stick
item replace entity @n[tag=item.carrier] horse.chest with air
assert data entity @n[tag=item.carrier] {ChestedHorse:0b}
assert not data entity @n[tag=item.carrier] Items[0]
summon horse ~ ~ ~ {Tags:["item.steed"],NoAI:1b}
assert not run item replace entity @n[tag=item.steed] horse.chest with chest
