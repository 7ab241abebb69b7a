scoreboard players set #two sum 2
execute store result score #total sum run scoreboard players get #n sum
scoreboard players add #total sum 1
scoreboard players operation #total sum *= #n sum
scoreboard players operation #total sum /= #two sum
