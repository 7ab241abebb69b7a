# A component is hidden.
setblock ~ ~1 ~ barrel
loot replace block ~ ~1 ~ container.0 27 loot {pools:[{rolls:1,entries:[{type:"item",name:"stick",functions:[{function:"toggle_tooltips",toggles:{lore:false}}]}]}]}
assert items block ~ ~1 ~ container.0 *[tooltip_display={hidden_components:["lore"]}]
