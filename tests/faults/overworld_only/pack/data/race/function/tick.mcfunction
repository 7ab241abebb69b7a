execute as @a positioned as @s if block ~ ~-1 ~ minecraft:gold_block run tag @s add finished
