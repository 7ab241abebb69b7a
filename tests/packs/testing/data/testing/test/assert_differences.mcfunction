# Two conditions that `execute if` reads otherwise.
assert not items entity @e[tag=nobody] container.* stone
assert not run execute unless items entity @e[tag=nobody] container.* stone
assert blocks ~ ~ ~ ~ ~ ~ ~ ~1 ~ masked
