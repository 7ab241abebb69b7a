# @environment testing:counted
# @max_attempts 4
# @required_successes 2
# The world outlasts an attempt, and each has its own setup.
scoreboard players add attempt n 1
assert score attempt n matches 3..
assert score setups n = attempt n
assert score teardowns n matches 2..3
