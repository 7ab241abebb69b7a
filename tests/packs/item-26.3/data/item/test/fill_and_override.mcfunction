# `replace` pairs slots, `fill` repeats the source and `override` empties the rest.
setblock ~ ~3 ~ dropper
item replace block ~ ~3 ~ container.* with stick
assert result 1 run execute if items block ~ ~3 ~ container.* stick
item fill block ~ ~3 ~ container.* with egg 2
assert result 18 run execute if items block ~ ~3 ~ container.* egg
item override block ~ ~3 ~ container.* with apple
assert result 1 run execute if items block ~ ~3 ~ container.* *
