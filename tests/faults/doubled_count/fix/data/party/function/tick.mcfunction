execute as @a[scores={cheer=1..}] run scoreboard players add @s cheers 1
scoreboard players set @a cheer 0
scoreboard players enable @a cheer
