# @dummy
function guild:pay
assert score @s coins matches 10
