# @dummy
say unseen
tellraw @a "seen"
assert not chat unseen
assert chat seen
await delay 1
assert not chat seen
