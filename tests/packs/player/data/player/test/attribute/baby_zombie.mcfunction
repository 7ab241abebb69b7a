summon husk ~.5 ~ ~.5 {Tags:[baby],NoAI:1b,IsBaby:1b}
assert result 345 run attribute @n[tag=baby] movement_speed get 1000
assert not data entity @n[tag=baby] attributes[].modifiers
data modify entity @n[tag=baby] IsBaby set value 0b
assert result 230 run attribute @n[tag=baby] movement_speed get 1000
