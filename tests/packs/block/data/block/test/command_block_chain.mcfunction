# Power starts an impulse block once, and a conditional block needs the one behind it to succeed.
scoreboard objectives add block.chain dummy
setblock ~ ~3 ~ command_block[facing=up]{Command:"/scoreboard players add #runs block.chain 1"}
setblock ~ ~4 ~ chain_command_block[facing=up,conditional=true]{auto:1b,Command:"execute if block ~ ~ ~ stone"}
setblock ~ ~5 ~ chain_command_block[facing=up,conditional=true]{auto:1b,Command:"scoreboard players add #runs block.chain 100"}
setblock ~ ~6 ~ chain_command_block[facing=up]{auto:1b,Command:"scoreboard players add #runs block.chain 10"}
setblock ~1 ~3 ~ redstone_block
await delay 3t
assert score #runs block.chain matches 11
assert data block ~ ~3 ~ {SuccessCount:1,powered:1b}
assert data block ~ ~4 ~ {SuccessCount:0}
