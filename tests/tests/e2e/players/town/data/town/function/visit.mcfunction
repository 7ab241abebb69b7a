tag @s add town.guest
execute at @s run tellraw @p[tag=!town.guest] [{selector: "@s"}, " would like to visit"]
tag @s remove town.guest
