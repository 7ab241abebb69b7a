setblock ~ ~3 ~ barrel
item replace block ~ ~3 ~ container.0 with oak_log[custom_data={a:1,b:2}] 5
assert items block ~ ~3 ~ container.0 #logs[ custom_data ~ {a:1} , count ~ {min:5} , !damage | rarity = epic ]
assert not items block ~ ~3 ~ container.0 *[custom_data={a:1}]
assert items block ~ ~3 ~ container.0 *[max_stack_size=64,lore~{}]
assert not items block ~ ~3 ~ container.1 *
