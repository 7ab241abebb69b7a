# @dummy
give @s stick 70
item replace entity @s armor.head with stick 2
item replace entity @s enderchest.0 with stick
assert result 72 run clear @s stick 0
assert result 65 run clear @s stick 65
assert items entity @s hotbar.1 stick[count=5]
assert not run clear @s #logs
assert result 7 run clear
assert items entity @s enderchest.0 stick
