# Arguments: item, count, price. Fails if the player cannot pay.
$execute unless score @s coins matches $(price).. run return run function shop:refuse
$scoreboard players remove @s coins $(price)
$give @s $(item) $(count)
$tellraw @s {text: "Sold, for $(price) coins.", color: "green"}
return 1
