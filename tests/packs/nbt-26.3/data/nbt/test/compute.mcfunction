# A number provider gives an int or a float.
data modify storage nbt:compute i set compute default integer {type:"constant",value:7}
data modify storage nbt:compute l append compute default float {type:"constant",value:1.5}
assert data storage nbt:compute {i:7,l:[1.5f]}
