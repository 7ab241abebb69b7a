tag @s add town.waiting
schedule function town:reward/grant 2s
