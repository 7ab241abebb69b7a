# @dummy
assert result 1 run recipe give @s content:baked
assert not run recipe give @s content:baked
assert not run recipe give @s content:missing
assert result 1 run recipe take @s *
assert not run recipe take @s content:baked
