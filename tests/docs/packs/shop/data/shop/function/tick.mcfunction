execute as @a[scores={buy=1..}] run function shop:buy
scoreboard players enable @a buy
