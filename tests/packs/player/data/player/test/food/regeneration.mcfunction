# @dummy
damage @s 4
await delay 10t
assert result 168 run data get entity @s Health 10
