# Only the head and the hands take any item.
# @dummy
assert run item replace entity @s armor.head with dirt
assert not run item replace entity @s armor.chest with dirt
assert not run item replace entity @s armor.legs with iron_boots
assert not run item replace entity @s saddle with dirt
assert result 0 run loot replace entity @s armor.feet loot {pools:[{rolls:1,entries:[{type:"item",name:"dirt"}]}]}
assert not items entity @s armor.feet *
assert run item replace entity @s armor.chest with dirt[equippable={slot:"chest"}]
assert run item replace entity @s armor.chest with air
