# A pack's type has its own exhaustion.
# @dummy
damage @s 4 player:spike
assert data entity @s {Health:16f,foodExhaustionLevel:1.5f}
