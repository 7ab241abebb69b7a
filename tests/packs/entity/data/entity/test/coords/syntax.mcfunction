assert run function entity:parses {line:'tp 1 2 3'}
assert run function entity:parses {line:'tp 1-2-3-4-5 1 2 3 ~ ~'}
assert run function entity:parses {line:'tp 1-2-3-4-5 5-4-3-2-1'}
assert run function entity:parses {line:'tp @s ^ ^ ^.5 facing entity @p eyes'}
assert not run function entity:parses {line:'tp @s ^ ~ ^'}
assert not run function entity:parses {line:'tp @s ~ ~'}
assert not run function entity:parses {line:'tp @s @e'}
assert not run function entity:parses {line:'setblock 1.5 0 0 air'}
assert not run function entity:parses {line:'execute align xx run say'}
