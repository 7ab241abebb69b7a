# @dummy
scoreboard players set @s money 30000000
function bank:pay_interest
assert score @s money matches 31500000
