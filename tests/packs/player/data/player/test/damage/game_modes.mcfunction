# @dummy
assert result 1 run gamemode creative
assert result 0 run gamemode creative
assert not run damage @s 5
assert run damage @s 5 out_of_world
assert entity @s[gamemode=creative,nbt={Health:15f,previousPlayerGameType:0,abilities:{instabuild:1b}}]
