assert run scoreboard players set a n 4
assert result 4 run scoreboard players get a n
assert not result 5.. run scoreboard players get a n
# A failure counts as 0, and a command that is never reached has no result at all.
assert not run scoreboard players get unset n
assert result 0 run scoreboard players get unset n
assert not result 0 run execute if score a n matches 5 run return 0
assert not run function testing:count
