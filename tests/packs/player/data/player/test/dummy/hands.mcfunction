# @dummy
give @s stick 3
assert not run dummy @s selectslot 0
assert result 1 run dummy @s drop
dummy @s swap
assert items entity @s weapon.offhand stick[count=2]
assert result 2 run dummy @s drop from weapon.offhand all
dummy @s selectslot 8
assert data entity @s {SelectedItemSlot:8}
