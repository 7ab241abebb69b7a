tag @a add fighting
execute as @a run attribute @s max_health base set 40
say Fight!
