# A bar starts at 0 of 100, and a store may pass its maximum.
# @dummy
bossbar add display:bar "Bar"
assert not run bossbar add display:bar "Bar"
assert result 100 run bossbar get display:bar max
assert not run bossbar set display:bar value 0
assert result 30 run bossbar set display:bar max 30
execute store result bossbar display:bar value run random value 50..51
assert result 50..51 run bossbar get display:bar value
assert result 1 run bossbar set display:bar players @s
assert not run bossbar set display:bar players @s
assert result 1 run bossbar get display:bar players
bossbar remove display:bar
assert not run bossbar get display:bar visible
