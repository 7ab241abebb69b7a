summon item_display ~ ~ ~ {Tags:["item.head"],item:{id:"player_head",components:{profile:"Some_Name"}}}
assert items entity @n[tag=item.head] contents *[profile]
data modify entity @n[tag=item.head] item.components."minecraft:profile".name set value "Some Name"
assert items entity @n[tag=item.head] contents player_head[!profile]
