# @dummy
# @timeout 40
item replace entity @s weapon.mainhand with golden_apple
dummy @s use item
await score @s snacks matches 1
