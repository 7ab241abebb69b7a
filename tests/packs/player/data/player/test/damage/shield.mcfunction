# A raised shield stops what comes from the front.
# @dummy
give @s shield
dummy @s use item
await delay 6t
assert not run damage @s 4 mob_attack at ~.5 ~ ~5
assert items entity @s weapon.mainhand *[damage=5]
damage @s 4 mob_attack at ~.5 ~ ~-5
assert data entity @s {Health:16f}
