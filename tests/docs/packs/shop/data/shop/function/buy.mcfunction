scoreboard players set @s buy 0
execute unless items entity @s container.* emerald[count~{min: 5}] run return fail
clear @s emerald 5
give @s iron_sword
tellraw @s "Sold!"
return 1
