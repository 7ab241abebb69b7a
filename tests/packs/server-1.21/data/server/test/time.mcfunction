scoreboard objectives add result dummy
execute store result score #it result run time set 30000
assert score #it result matches 6000
execute store result score #it result run time query day
assert score #it result matches 1
execute store result score #it result run time add 1d
assert score #it result matches 6000
execute store result score #it result run time set night
assert score #it result matches 13000
execute store result score #it result run time query daytime
assert score #it result matches 13000
execute store result score #it result run time query day
assert score #it result matches 0
