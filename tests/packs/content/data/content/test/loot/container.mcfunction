# A container unpacks its table when it is first touched.
setblock ~ ~1 ~ barrel{LootTable:"content:egg",LootTableSeed:7L}
loot insert ~ ~1 ~ loot {}
assert result 1 run execute if items block ~ ~1 ~ container.* egg
