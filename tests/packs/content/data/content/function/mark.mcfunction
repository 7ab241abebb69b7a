tag @s add content.marked
