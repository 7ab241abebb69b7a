# With an entity the text is resolved.
# @dummy
scoreboard objectives add content.n dummy
scoreboard players set #a content.n 3
setblock ~ ~1 ~ barrel
loot replace block ~ ~1 ~ container.0 27 loot {pools:[{rolls:1,entries:[{type:"item",name:"stick",functions:[{function:"set_name",entity:"this",target:"item_name",name:{score:{name:"#a",objective:"content.n"}}}]}]}]}
assert items block ~ ~1 ~ container.0 *[item_name="3"]
