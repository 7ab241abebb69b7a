execute as @a[scores={kit.cooldown=1..}] run function kit:cool_down
execute as @a[scores={kit=1..}] run function kit:request
scoreboard players enable @a kit
