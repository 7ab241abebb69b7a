# @dummy
effect give @s absorption 10 1
damage @s 10
assert entity @s[nbt={Health:18f,AbsorptionAmount:0f}]
await not data entity @s active_effects
