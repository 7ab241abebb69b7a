# @dummy
give @s diamond
xp set @s 5 levels
gamerule keep_inventory true
kill @s
dummy @s respawn
gamerule keep_inventory false
assert items entity @s hotbar.0 diamond
assert entity @s[level=5]
