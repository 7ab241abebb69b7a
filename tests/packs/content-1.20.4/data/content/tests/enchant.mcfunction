# Items take enchantments before that was a component.
setblock ~ ~1 ~ barrel
loot insert ~ ~1 ~ loot content:enchanted
assert data block ~ ~1 ~ Items[0].tag.Enchantments[0]
