# Slices count UTF-16 units from either end, and a number keeps its suffix.
data merge storage nbt:string {s:"é😀z",f:1e7f,l:[]}
data modify storage nbt:string cut set string storage nbt:string s 1 -1
data modify storage nbt:string number set string storage nbt:string f
assert data storage nbt:string {cut:"😀",number:"1.0E7f"}
assert not run data modify storage nbt:string cut set string storage nbt:string s 2 1
assert not run data modify storage nbt:string cut set string storage nbt:string l
