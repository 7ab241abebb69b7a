# @dummy
# @skyaccess
tp @s ~.5 ~10 ~.5
await not data entity @s {Health:20f}
assert data entity @s {Health:13f}
