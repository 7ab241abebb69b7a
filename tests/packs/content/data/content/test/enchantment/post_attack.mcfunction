# The effect lands on the victim.
# @dummy
item replace entity @s weapon with stick[enchantments={"content:brand":1}]
summon pig ~ ~ ~ {NoAI:true}
dummy @s attack @n[type=pig]
assert entity @n[type=pig,tag=content.marked,nbt={Fire:60s}]
assert entity @s[tag=!content.marked]
