scoreboard objectives add result dummy
worldborder set 100
worldborder add 20 1
await delay 10t
execute store result score #it result run execute in the_nether run worldborder get
assert score #it result matches 110
