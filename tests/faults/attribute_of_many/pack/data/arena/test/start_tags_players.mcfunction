# @dummy
function arena:start
assert entity @s[tag=fighting]
