tellraw @s "Admin panel"
