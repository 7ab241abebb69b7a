tag @s add pricked
