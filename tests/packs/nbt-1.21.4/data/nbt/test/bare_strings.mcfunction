# A word that is no valid number is a string.
data merge storage nbt:bare_strings {a:300b,b:01,c:1e3}
assert data storage nbt:bare_strings {a:"300b",b:"01",c:"1e3"}
