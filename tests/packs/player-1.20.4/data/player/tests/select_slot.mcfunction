# PackTest counts the hotbar from 1.
# @dummy
dummy @s selectslot 9
assert entity @s[nbt={SelectedItemSlot:8}]
