# Oversized stacks are split, and the result counts stacks.
setblock ~ ~1 ~ barrel
assert result 3 run loot insert ~ ~1 ~ loot {pools:[{rolls:1,entries:[{type:"item",name:"egg",functions:[{function:"set_count",count:40}]}]}]}
assert items block ~ ~1 ~ container.2 egg[count=8]
assert result 3 run loot spawn ~ ~2 ~ loot {pools:[{rolls:1,entries:[{type:"item",name:"egg",functions:[{function:"set_count",count:40}]}]}]}
assert entity @e[type=item,distance=..3]
assert result 1 run loot replace block ~ ~1 ~ container.26 loot {pools:[{rolls:1,entries:[{type:"item",name:"egg",functions:[{function:"set_count",count:40}]}]}]}
assert not run loot replace block ~ ~1 ~ container.27 loot {pools:[{rolls:1,entries:[{type:"item",name:"egg",functions:[{function:"set_count",count:40}]}]}]}
assert not run loot insert ~ ~2 ~ loot {pools:[{rolls:1,entries:[{type:"item",name:"egg",functions:[{function:"set_count",count:40}]}]}]}
