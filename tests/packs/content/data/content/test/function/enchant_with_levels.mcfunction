# Thirty levels always buy the highest level of this one.
setblock ~ ~1 ~ barrel
loot replace block ~ ~1 ~ container.0 27 loot {pools:[{rolls:1,entries:[{type:"item",name:"iron_sword",functions:[{function:"enchant_with_levels",levels:30,options:"unbreaking"}]}]}]}
assert items block ~ ~1 ~ container.0 *[enchantments={unbreaking:3}]
