# The game has no tag for negative zero.
execute store result storage nbt:zero value double -1 run return 0
data modify storage nbt:zero text set string storage nbt:zero value
assert data storage nbt:zero {text:"0.0d"}
execute store result storage nbt:zero value float -1 run return 0
data modify storage nbt:zero text set string storage nbt:zero value
assert data storage nbt:zero {text:"0.0f"}
