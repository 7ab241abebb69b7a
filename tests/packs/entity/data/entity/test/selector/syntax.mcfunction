assert run function entity:parses {line:'kill @e[ tag = ! a , "type" = !pig , type=!cow , ]'}
assert run function entity:parses {line:'kill @e[team=!a,team=b,x_rotation=170..-170,scores={a=1..,b=..2}]'}
assert run function entity:parses {line:'kill @a[advancements={a:b=true,a:c={x=false}}]'}
assert run function entity:parses {line:'xp add @e[gamemode=survival] 1'}
assert not run function entity:parses {line:'kill @x'}
assert not run function entity:parses {line:'kill @e[tags=a]'}
assert not run function entity:parses {line:'kill @e[tag=a'}
assert not run function entity:parses {line:'kill @e[type=pig,type=cow]'}
assert not run function entity:parses {line:'kill @e[type=!pig,type=cow]'}
assert not run function entity:parses {line:'kill @e[type=piggy]'}
assert not run function entity:parses {line:'kill @a[type=player]'}
assert not run function entity:parses {line:'kill @s[limit=1]'}
assert not run function entity:parses {line:'kill @e[limit=0]'}
assert not run function entity:parses {line:'kill @e[distance=-1..]'}
assert not run function entity:parses {line:'kill @e[x=1,x=2]'}
assert not run function entity:parses {line:'kill a_name_that_is_too_long'}
assert not run function entity:parses {line:'data get entity @e'}
assert not run function entity:parses {line:'xp add @e 1'}
assert not run function entity:parses {line:'xp add 1-2-3-4-5 1'}
