tag @s add shop.customer
scoreboard players add @s coins 5
tellraw @s [ \
    {text: "Welcome! ", color: "gold"}, \
    {text: "[Open the shop]", color: "aqua", click_event: {action: "run_command", command: "trigger shop"}} \
]
