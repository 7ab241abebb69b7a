# @template ward:empty/9x9x9
summon falling_block ~4.5 ~4 ~4.5 {BlockState:{Name:"gravel"}}
await block ~4 ~ ~4 gravel
assert not entity @e[type=falling_block]
