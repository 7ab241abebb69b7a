# Numbers go into a macro with no suffix, no exponent and no zero before the point.
function nbt:numbers {a:0.5f,b:1e10d,c:1.1f,d:[I;1,2]}
assert data storage nbt:numbers {text:".5 10000000000 1.100000023841858 [I;1,2]"}
