scoreboard objectives add coins dummy "Coins"
scoreboard objectives add buy trigger
scoreboard objectives add sell trigger
scoreboard objectives add shop trigger
scoreboard objectives setdisplay sidebar coins

data modify storage shop:catalog offers set value [ \
    {number: 1, item: "minecraft:iron_sword", count: 1, price: 10}, \
    {number: 2, item: "minecraft:bread", count: 8, price: 3} \
]

schedule function shop:payday 60s
