# @dummy
give @s stick[consumable={consume_seconds:0},use_cooldown={seconds:1}] 3
assert run dummy @s use item
assert not run dummy @s use item
await delay 20t
assert run dummy @s use item
assert items entity @s weapon.mainhand *[count=1]
