# Runs as a player who has just used the trigger. They may have fewer emeralds than they offer.
execute store result storage shop:order emeralds int 1 run scoreboard players get @s sell
scoreboard players set @s sell 0
execute store result storage shop:order coins int 2 run function shop:take_emeralds with storage shop:order
function shop:pay with storage shop:order
