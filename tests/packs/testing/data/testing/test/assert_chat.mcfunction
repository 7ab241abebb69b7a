tellraw @a "to nobody"
say price: <3.50>
await delay 2
assert chat "price: \\<\\d\\Q.50\\E"
assert not chat "Price"
assert not chat nobody
dummy reader spawn
tellraw reader "for you"
assert chat "^for you$" reader
assert not chat price reader
