summon item ~0.5 ~ ~0.5 {Tags:["entity.emptied"],Item:{id:"stick"}}
item modify entity @n[tag=entity.emptied] contents {function:"set_count",count:-1,add:true}
assert entity @e[tag=entity.emptied]
await delay 1t
assert not entity @e[tag=entity.emptied]
