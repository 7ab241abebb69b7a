# A container rolls its table when its items are first touched.
setblock ~ ~3 ~ chest{LootTable:"block:one_apple"}
assert not data block ~ ~3 ~ Items
assert items block ~ ~3 ~ container.* apple
assert not data block ~ ~3 ~ LootTable
