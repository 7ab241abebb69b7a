# An item that fails the filter takes the other branch.
setblock ~ ~1 ~ barrel
loot replace block ~ ~1 ~ container.0 27 loot {pools:[{rolls:1,entries:[{type:"item",name:"stick",functions:[{function:"filtered",item_filter:{items:"egg"},on_pass:{function:"set_count",count:2},on_fail:{function:"set_count",count:3}}]}]}]}
assert items block ~ ~1 ~ container.0 *[count=3]
