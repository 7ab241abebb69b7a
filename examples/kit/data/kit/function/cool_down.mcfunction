scoreboard players remove @s kit.cooldown 1
execute if score @s kit.cooldown matches 0 run tellraw @s [ \
    {text: "Your kit is ready. ", color: "green"}, \
    {text: "[Claim]", color: "aqua", click_event: {action: "run_command", command: "trigger kit"}} \
]
