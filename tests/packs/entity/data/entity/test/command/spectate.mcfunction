# @dummy
summon marker ~ ~5 ~
assert not run spectate @n[type=marker]
gamemode spectator
assert not run spectate @s
assert run spectate @n[type=marker]
assert entity @s[distance=4.9..5.1]
