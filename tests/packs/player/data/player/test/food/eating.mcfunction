# @dummy
scoreboard objectives add player.bread minecraft.used:minecraft.bread
give @s bread 2
assert not run dummy @s use item
effect give @s hunger 2 255
await delay 40t
assert not data entity @s {foodLevel:20}
assert run dummy @s use item
await delay 31t
assert items entity @s weapon.mainhand bread[count=2]
await delay 1t
assert items entity @s weapon.mainhand bread[count=1]
assert score @s player.bread matches 1
