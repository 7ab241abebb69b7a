execute store result score #it result run time set 30000
assert score #it result matches 30000
execute store result score #it result run time query day
assert score #it result matches 6000
execute store result score #it result run time query day repetition
assert score #it result matches 1
execute store result score #it result run time set day
assert score #it result matches 49000
execute store result score #it result run time add -1000
assert score #it result matches 48000
execute store result score #it result run time query time
assert score #it result matches 48000
assert not run time set server:half_time
assert not run execute in the_nether run time query time
