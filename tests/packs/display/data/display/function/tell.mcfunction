$return run tellraw @s $(text)
