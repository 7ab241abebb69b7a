# @dummy
tag @s add has_key
function vault:try_key
assert score #opened vault matches 1
