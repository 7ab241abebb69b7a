# The executor is the attacker.
# @dummy
setblock ~ ~1 ~ barrel
summon pig ~ ~2 ~ {DeathLootTable:"content:mob"}
loot insert ~ ~1 ~ kill @n[type=pig]
assert not items block ~ ~1 ~ container.0 *
item replace entity @s weapon with iron_sword[enchantments={looting:3}]
loot insert ~ ~1 ~ kill @n[type=pig]
assert items block ~ ~1 ~ container.0 bone[count=6]
summon marker
assert not run loot insert ~ ~1 ~ kill @n[type=marker]
