worldborder set 100
assert not run worldborder set 100
assert not run worldborder add -100
execute store result score #it result run worldborder add 20 10t
assert score #it result matches 20
await delay 5t
execute store result score #it result run worldborder get
assert score #it result matches 110
execute store result score #it result run execute in the_nether run worldborder get
assert score #it result matches 59999968
worldborder center 8.0 8.0
assert not run worldborder center 8.0 8.0
execute store result score #it result run worldborder warning time 2s
assert score #it result matches 40
