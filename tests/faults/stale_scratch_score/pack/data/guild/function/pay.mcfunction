execute if entity @s[tag=member] run scoreboard players set #bonus tmp 5
scoreboard players add @s coins 10
scoreboard players operation @s coins += #bonus tmp
