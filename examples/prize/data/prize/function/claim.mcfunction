# The fix: the test is inside the function, which ends for one player before it begins for the next.
execute as @a[scores={claim=1..}] run function prize:take_turn
scoreboard players set @a claim 0
