time of server:match set 120
execute store result score #it result run time of server:match set server:half_time
assert score #it result matches 150
execute store result score #it result run time of server:match query server:rounds
assert score #it result matches 50
assert not run time query server:rounds
time of server:match rate 0.5
await delay 4t
execute store result score #it result run time of server:match query time
assert score #it result matches 152
time of server:match pause
await delay 4t
execute store result score #it result run time of server:match query time
assert score #it result matches 152
