# A dropped item is called by its item's name, but not by one from an anvil.
summon item ~ ~ ~ {UUID:[I;0,0,65536,1],Item:{id:"iron_ingot",components:{custom_name:"Anvil"}}}
assert run execute as 0-0-0-1-1 if entity @s[name="Iron Ingot"]
data modify entity 0-0-0-1-1 Item.components."minecraft:item_name" set value "Coin"
assert run execute as 0-0-0-1-1 if entity @s[name=Coin]
data modify entity 0-0-0-1-1 CustomName set value "Prize"
assert run execute as 0-0-0-1-1 if entity @s[name=Prize]
