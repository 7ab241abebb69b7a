setblock ~ ~3 ~ barrel
item replace block ~ ~3 ~ container.0 with iron_sword[damage=50,enchantments={looting:2},trim={material:"gold",pattern:"eye"},potion_contents="luck",jukebox_playable="cat"]
assert items block ~ ~3 ~ container.0 *[damage~{damage:50,durability:200},enchantments~[{enchantments:"looting",levels:{min:2}}]]
assert not items block ~ ~3 ~ container.0 *[enchantments~[{levels:3}]|stored_enchantments~[{}]|damage~{damage:{max:49}}]
assert items block ~ ~3 ~ container.0 *[trim~{material:"gold"},potion_contents~["luck","water"],jukebox_playable~{song:"cat"}]
assert not items block ~ ~3 ~ container.0 *[trim~{pattern:"rib"}|potion_contents~"water"|jukebox_playable~{song:"far"}]
