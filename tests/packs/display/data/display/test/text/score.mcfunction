# A score follows its number format, and an unset one is empty.
# @dummy
scoreboard objectives add display.score dummy
scoreboard players set #a display.score 4
scoreboard players set #b display.score 5
scoreboard players display numberformat #b display.score fixed "five"
tellraw @s [{score:{name:"#a",objective:"display.score"}},{score:{name:"#b",objective:"display.score"}},{score:{name:"#c",objective:"display.score"}}]
assert chat "^4five$" @s
