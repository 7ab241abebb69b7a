tag @a add fighting
attribute @a max_health base set 40
say Fight!
