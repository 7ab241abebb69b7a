# Food has its effects before there were components to name them.
# @dummy
give @s golden_apple
dummy @s use item
await entity @s[nbt={AbsorptionAmount:4f,Inventory:[]}]
