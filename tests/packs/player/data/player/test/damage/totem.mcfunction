# @dummy
item replace entity @s weapon.offhand with totem_of_undying
damage @s 100
assert entity @s[nbt={Health:1f,AbsorptionAmount:8f}]
assert not items entity @s weapon.offhand *
