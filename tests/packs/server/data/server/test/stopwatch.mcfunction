stopwatch create server:lap
assert not run stopwatch create server:lap
await delay 10t
execute store result score #it result run stopwatch query server:lap 1000
assert score #it result matches 500
assert run execute if stopwatch server:lap 0.4..0.6
stopwatch restart server:lap
assert run execute if stopwatch server:lap 0
stopwatch remove server:lap
assert not run stopwatch query server:lap
