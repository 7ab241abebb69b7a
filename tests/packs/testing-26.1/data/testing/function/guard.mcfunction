assert score a n matches 1
scoreboard players set after_true n 1
assert score a n matches 2
scoreboard players set after_false n 1
