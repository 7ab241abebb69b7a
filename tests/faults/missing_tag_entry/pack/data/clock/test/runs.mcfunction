scoreboard players set #clock time 0
await delay 3t
assert score #clock time matches 3
