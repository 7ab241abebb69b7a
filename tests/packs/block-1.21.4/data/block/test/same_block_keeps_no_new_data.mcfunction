# Setting the block that is there fails, empties it and ignores the NBT.
setblock ~ ~3 ~ barrel{Items:[{Slot:0b,id:"stick"}]}
setblock ~ ~3 ~ barrel{Items:[{Slot:0b,id:"apple"}]}
assert block ~ ~3 ~ barrel{Items:[]}
