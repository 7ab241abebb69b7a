# Fishing supplies a tool.
# @dummy
item replace entity @s weapon.offhand with fishing_rod
loot give @s fish {pools:[{rolls:1,entries:[{type:"item",name:"cod",conditions:[{condition:"match_tool",predicate:{items:"fishing_rod"}}]}]}]} ~ ~ ~ offhand
assert items entity @s hotbar.0 cod
