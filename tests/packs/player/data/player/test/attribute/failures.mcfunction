# @dummy
attribute @s armor modifier add player:once 1 add_value
assert not run attribute @s armor modifier add player:once 2 add_value
assert run attribute @s armor modifier remove player:once
assert not run attribute @s armor modifier remove player:once
assert not run attribute @s armor modifier value get player:once
assert not run attribute @s spawn_reinforcements get
summon marker ~ ~ ~ {Tags:[subject]}
assert not run attribute @n[tag=subject] armor get
