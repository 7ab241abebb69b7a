execute store result score #it result run list
assert score #it result matches 0
dummy Alex spawn
execute store result score #it result run list uuids
assert score #it result matches 1
execute store result score #it result run help weather
assert score #it result matches 3
