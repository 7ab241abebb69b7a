tellraw @s [{text: "You have only ", color: "red"}, {score: {name: "@s", objective: "coins"}}, " coins."]
return fail
