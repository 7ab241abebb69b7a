# A modifier has a UUID and a name.
# @dummy
attribute @s generic.armor base set 4
attribute @s generic.armor modifier add 1-2-3-4-5 "Thick skin" 0.5 multiply_base
assert entity @s[nbt={Attributes:[{Name:"minecraft:generic.armor",Base:4d,Modifiers:[{Name:"Thick skin",Amount:0.5d,Operation:1}]}]}]
attribute @s generic.armor modifier remove 1-2-3-4-5
assert not entity @s[nbt={Attributes:[{Modifiers:[{Name:"Thick skin"}]}]}]
