# Parameters may be numbers, and a wording that lacks one is shown as it stands.
# @dummy
tellraw @s {translate:"%s of %s, 100%%",with:[I;1,2]}
assert chat "^1 of 2, 100%$" @s
tellraw @s {translate:"%s and %s",with:["a"]}
assert chat "^%s and %s$" @s
