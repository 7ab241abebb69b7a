data modify storage entity:test order append from entity @s data.n
