tellraw @s {text: "The prize is already claimed.", color: "red"}
