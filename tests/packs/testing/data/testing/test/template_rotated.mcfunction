# @template testing:corners
# @rotation 90
# The template is 3 by 1 by 2, with stone in its first corner and gold in its last.
assert block ~1 ~ ~ stone
assert block ~ ~ ~2 gold_block
assert block ~2 ~ ~ barrier
assert block ~ ~ ~3 barrier
