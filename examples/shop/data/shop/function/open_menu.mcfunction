scoreboard players set @s shop 0
dialog show @s shop:menu
