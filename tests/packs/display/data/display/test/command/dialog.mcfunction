# An inline dialog needs a type and a title.
# @dummy
assert result 1 run dialog show @s {type:"notice",title:"Hello"}
assert result 1 run dialog clear @s
assert not run function display:run {command:'dialog show @s {type:"notice"}'}
