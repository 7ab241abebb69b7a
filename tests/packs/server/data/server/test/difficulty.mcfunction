difficulty peaceful
difficulty hard
assert not run difficulty hard
execute store result score #it result run difficulty
assert score #it result matches 3
