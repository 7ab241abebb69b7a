# A shulker box supplies its contents.
setblock ~ ~1 ~ barrel
setblock ~ ~2 ~ shulker_box{Items:[{Slot:4b,id:"egg",count:2}]}
loot insert ~ ~1 ~ mine ~ ~2 ~
assert items block ~ ~1 ~ container.0 egg[count=2]
