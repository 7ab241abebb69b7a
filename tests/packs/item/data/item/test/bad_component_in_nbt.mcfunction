# A stack loaded from NBT drops a bad component and keeps the rest.
setblock ~ ~3 ~ barrel{Items:[{Slot:0b,id:"stick",components:{rarity:"shiny",repair_cost:2}},{Slot:1b,id:"nothing"}]}
assert items block ~ ~3 ~ container.0 stick[rarity=common,repair_cost=2]
assert not data block ~ ~3 ~ Items[1]
