# An entity joins the team in its NBT, and leaves it when it is removed.
team add display.entity
summon armor_stand ~ ~ ~ {Team:"display.entity"}
assert entity @e[team=display.entity]
kill @e[team=display.entity]
assert result 0 run team list display.entity
team remove display.entity
