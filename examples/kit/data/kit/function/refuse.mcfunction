# Part of a minute counts as a whole one.
scoreboard players operation #left kit.math = @s kit.cooldown
scoreboard players add #left kit.math 1199
scoreboard players operation #left kit.math /= #minute kit.math
tellraw @s [ \
    {text: "Your kit is on cooldown for ", color: "red"}, \
    {score: {name: "#left", objective: "kit.math"}}, \
    " min." \
]
