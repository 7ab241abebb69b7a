# This one has the race. The game tests the `if` for every player before it runs the function for any,
# so everyone who asked in this tick finds the prize still there.
execute as @a[scores={grab=1..}] if score #winners prize matches 1.. run function prize:refuse
execute as @a[scores={grab=1..}] if score #winners prize matches 0 run function prize:award
scoreboard players set @a grab 0
