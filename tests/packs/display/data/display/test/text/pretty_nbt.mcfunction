# NBT that is not interpreted is spaced, and its strings are quoted.
# @dummy
data merge storage display:pretty_nbt {v:{a:[1b,"x"],b:[I;1,2]}}
tellraw @s {storage:"display:pretty_nbt",nbt:"v"}
assert chat '^\\{a: \\[1b, "x"\\], b: \\[I; 1, 2\\]\\}$' @s
