# @dummy
assert not run enchant @s sharpness
item replace entity @s weapon with iron_sword
assert not run enchant @s sharpness 6
assert not run enchant @s protection
assert result 1 run enchant @s sharpness 3
assert not run enchant @s sharpness 4
assert not run enchant @s smite
assert items entity @s weapon *[enchantments={sharpness:3}]
