# @dummy
scoreboard players set #lives settings 5
await delay 1s
function arena:join
assert score @s lives matches 5
