# Components are saved with full ids, their own number types and no defaults.
setblock ~ ~3 ~ barrel
item replace block ~ ~3 ~ container.0 with stick[food={nutrition:2b,saturation:1,can_always_eat:false,bogus:1},potion_contents="swiftness",enchantments={unbreaking:2s},custom_data="{a:1b}",dyed_color=[1,0,0]]
assert data block ~ ~3 ~ Items[0].components{"minecraft:food":{nutrition:2,saturation:1f},"minecraft:potion_contents":{potion:"minecraft:swiftness"},"minecraft:enchantments":{"minecraft:unbreaking":2},"minecraft:custom_data":{a:1b},"minecraft:dyed_color":-65536}
assert result 2 run data get block ~ ~3 ~ Items[0].components."minecraft:food"
