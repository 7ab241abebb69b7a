# A weaker, longer effect waits beneath a stronger one.
# @dummy
effect give @s speed 1 2
assert not run effect give @s speed 5 0
assert data entity @s active_effects[{amplifier:2b,hidden_effect:{duration:100}}]
assert result 160 run attribute @s movement_speed get 1000
await delay 21t
assert result 120 run attribute @s movement_speed get 1000
assert result 1 run effect clear @s speed
assert not run effect clear @s
assert result 100 run attribute @s movement_speed get 1000
