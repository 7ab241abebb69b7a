summon item ~ ~5 ~ {Tags:["item.dropped"],Item:{id:"oak_log",Count:1b}}
assert entity @e[tag=item.dropped,name="Oak Log"]
