# @dummy
await entity @s[tag=shop.customer]
trigger buy set 7
await chat "no offer 7" @s
assert score @s coins matches 5
