setblock ~ ~3 ~ hopper[enabled=false] strict
assert result 1 run item replace block ~ ~3 ~ container.4 with stick 64
assert not run item replace block ~ ~3 ~ container.5 with stick
assert not run item replace block ~ ~3 ~ container.0 with egg 17
assert not run item replace block ~ ~4 ~ container.0 with stick
summon armor_stand ~ ~5 ~ {Tags:["item.replace"],NoGravity:1b}
summon armor_stand ~ ~5 ~ {Tags:["item.replace"],NoGravity:1b}
assert result 2 run item replace entity @e[tag=item.replace] weapon from block ~ ~3 ~ container.4 {function:"set_count",count:3}
assert result 6 run execute if items entity @e[tag=item.replace] weapon.* stick
assert not run item replace entity @e[tag=item.replace] hotbar.1 with stick
