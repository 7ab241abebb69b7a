# A table that holds itself is not entered twice, and a missing one drops nothing.
setblock ~ ~1 ~ barrel
loot replace block ~ ~1 ~ container.0 27 loot {pools:[{rolls:1,entries:[{type:"loot_table",value:"content:again"}]}]}
assert items block ~ ~1 ~ container.0 egg
assert not items block ~ ~1 ~ container.1 *
loot replace block ~ ~1 ~ container.0 27 loot {pools:[{rolls:1,entries:[{type:"loot_table",value:"content:missing"}]}]}
assert not items block ~ ~1 ~ container.0 *
