execute as @a[scores={reward=1..}] at @s run function reward:request
tellraw @a[scores={vip=1..},tag=vip] "Welcome to the VIP shop"
scoreboard players set @a[scores={vip=1..}] vip 0
scoreboard players enable @a reward
scoreboard players enable @a vip
