# @dummy
assert result 1 run give @s ender_pearl 20
assert items entity @s hotbar.0 ender_pearl[count=16]
assert items entity @s hotbar.1 ender_pearl[count=4]
give @s ender_pearl[custom_data={a:1}]
assert items entity @s hotbar.2 ender_pearl[count=1]
assert not run give @s ender_pearl 1601
