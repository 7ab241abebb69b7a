scoreboard players operation #total sum += #n sum
scoreboard players remove #n sum 1
execute if score #n sum matches 1.. run function sum:step
