# The reward has run by the next line.
# @dummy
damage @s 1 cactus
assert entity @s[tag=pricked]
