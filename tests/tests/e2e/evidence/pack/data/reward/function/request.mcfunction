scoreboard players set @s reward 0
function reward:grant {item: "diamond", count: 1}
