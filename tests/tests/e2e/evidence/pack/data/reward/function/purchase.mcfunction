execute store success score #paid count run function bank:withdraw {amount: 5}
execute unless score #paid count matches 1 run return fail
give @s emerald
