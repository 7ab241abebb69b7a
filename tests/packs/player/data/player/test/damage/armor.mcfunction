# @dummy
attribute @s armor base set 20
item replace entity @s armor.feet with leather_boots[enchantments={protection:5}]
effect give @s resistance 10 0
damage @s 10 player_attack
assert result 1744 run data get entity @s Health 100
assert items entity @s armor.feet *[damage=2]
