scoreboard players set #total sum 0
function sum:step
