execute as @a[scores={spawn=1..}] run tp @s 10 70 10
execute as @a[scores={claim=1..}] run function town:claim
execute as @a[scores={reward=1..}] run function town:reward/request
execute as @a[scores={visit=1..}] run function town:visit
scoreboard players reset @a spawn
scoreboard players reset @a claim
scoreboard players reset @a reward
scoreboard players reset @a visit
scoreboard players enable @a spawn
scoreboard players enable @a claim
scoreboard players enable @a reward
scoreboard players enable @a visit
