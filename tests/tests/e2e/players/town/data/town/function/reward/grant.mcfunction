give @a[tag=town.waiting] minecraft:diamond
tag @a remove town.waiting
