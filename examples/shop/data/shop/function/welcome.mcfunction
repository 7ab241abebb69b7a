tag @s add shop.customer
scoreboard players add @s coins 5
tellraw @s {text: "Welcome! Buy something with /trigger buy set <number>.", color: "gold"}
