scoreboard players add @a coins 2
schedule function shop:payday 60s
