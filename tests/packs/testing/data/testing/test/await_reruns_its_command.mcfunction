# @timeout 3
await result 4 run scoreboard players add polls n 1
