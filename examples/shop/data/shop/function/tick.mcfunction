execute as @a[tag=!shop.customer] run function shop:welcome
execute as @a[scores={buy=1..}] run function shop:order
scoreboard players enable @a buy
