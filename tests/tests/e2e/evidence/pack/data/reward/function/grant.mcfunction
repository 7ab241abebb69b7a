$give @s $(item) $(count)
tellraw @s "Enjoy your reward"
$return $(count)
