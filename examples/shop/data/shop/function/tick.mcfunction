execute as @a[tag=!shop.customer] run function shop:welcome
execute as @a[scores={buy=1..}] run function shop:order
execute as @a[scores={sell=1..}] run function shop:sell
execute as @a[scores={shop=1..}] run function shop:open_menu
scoreboard players enable @a buy
scoreboard players enable @a sell
scoreboard players enable @a shop
