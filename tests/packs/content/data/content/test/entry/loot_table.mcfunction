# A named table is rolled, and a missing one drops nothing.
setblock ~ ~1 ~ barrel
loot replace block ~ ~1 ~ container.0 27 loot {pools:[{rolls:1,entries:[{type:"loot_table",value:"content:egg"}]}]}
assert items block ~ ~1 ~ container.0 egg
assert not items block ~ ~1 ~ container.1 *
loot replace block ~ ~1 ~ container.0 27 loot {pools:[{rolls:1,entries:[{type:"loot_table",value:"content:missing"}]}]}
assert not items block ~ ~1 ~ container.0 *
