scoreboard objectives add block.repeat dummy
setblock ~ ~3 ~ repeating_command_block{auto:1b,Command:"scoreboard players add #runs block.repeat 1"}
await delay 5t
assert score #runs block.repeat matches 5
assert result 11 run data get block ~ ~3 ~ LastOutput.text
setblock ~ ~3 ~ air
