# @dummy
assert result 2 run advancement grant @s until content:child
assert not run advancement grant @s only content:child
assert result 1 run advancement grant @s through content:child
assert result 2 run advancement revoke @s from content:child
assert entity @s[advancements={content:root=true,content:leaf=false}]
assert result 1 run advancement grant @s only content:child b
assert entity @s[advancements={content:child={a=false,b=true}}]
assert not run advancement grant @s only content:child c
assert not run advancement grant @s only content:missing
assert result 2 run advancement revoke @s everything
