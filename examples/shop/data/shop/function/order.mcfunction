# Runs as a player who has just used the trigger.
execute store result storage shop:order number int 1 run scoreboard players get @s buy
scoreboard players set @s buy 0
function shop:find_offer with storage shop:order
