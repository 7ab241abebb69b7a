# Arguments: coins.
$scoreboard players add @s coins $(coins)
$title @s actionbar {text: "+$(coins) coins", color: "gold"}
