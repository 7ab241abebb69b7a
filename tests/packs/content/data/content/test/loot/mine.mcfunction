# The block, its block entity and the tool reach conditions and functions.
setblock ~ ~1 ~ barrel
setblock ~ ~2 ~ barrel[facing=up]{CustomName:"box",Items:[{Slot:0b,id:"egg"}]}
loot insert ~ ~1 ~ mine ~ ~2 ~ iron_axe
loot insert ~ ~1 ~ mine ~ ~2 ~ stick[enchantments={fortune:2}]
assert not items block ~ ~1 ~ container.0 *
loot insert ~ ~1 ~ mine ~ ~2 ~ iron_axe[enchantments={fortune:2}]
assert items block ~ ~1 ~ container.0 barrel[count=4,custom_name="box",block_state={facing:"up"},container=[{slot:0,item:{id:"egg"}}]]
