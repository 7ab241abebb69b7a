scoreboard players set #n sum 500
function sum:up_to
assert score #total sum matches 125250
