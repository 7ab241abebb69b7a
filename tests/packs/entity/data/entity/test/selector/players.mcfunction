# @dummy
summon marker ~ ~ ~
assert result 1 run execute if entity @e[gamemode=!spectator]
assert entity @s[level=0]
xp set @s 3 levels
assert entity @p[level=2..4]
assert not entity @a[gamemode=spectator]
