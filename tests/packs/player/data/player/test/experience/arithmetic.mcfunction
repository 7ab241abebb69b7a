# @dummy
xp add @s 100
assert result 7 run xp query @s levels
assert data entity @s {XpTotal:100}
xp set @s 30 levels
assert not run xp set @s 112 points
xp set @s 56 points
assert data entity @s {XpP:0.5f}
xp add @s -31 levels
assert data entity @s {XpLevel:0,XpP:0f,XpTotal:0}
