execute if entity @a[scores={grab=1..}] run function prize:grab
execute if entity @a[scores={claim=1..}] run function prize:claim
scoreboard players enable @a grab
scoreboard players enable @a claim
