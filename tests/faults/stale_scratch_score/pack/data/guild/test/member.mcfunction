# @dummy
tag @s add member
function guild:pay
assert score @s coins matches 15
