# It is kept within its range.
setblock ~ ~1 ~ barrel
loot replace block ~ ~1 ~ container.0 27 loot {pools:[{rolls:1,entries:[{type:"item",name:"ominous_bottle",functions:[{function:"set_ominous_bottle_amplifier",amplifier:9}]}]}]}
assert items block ~ ~1 ~ container.0 *[ominous_bottle_amplifier=4]
