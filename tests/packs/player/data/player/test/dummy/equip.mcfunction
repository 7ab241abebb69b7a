# @dummy
give @s iron_helmet
dummy @s use item
assert items entity @s armor.head iron_helmet
assert not items entity @s weapon.mainhand *
