# Each operation on ints.
assert result 6 run compute default integer {type:"add",inputs:[1,2,3]}
assert result -24 run compute default integer {type:"mul",inputs:[-2,3,4]}
assert result 1 run compute default integer {type:"min",inputs:[4,1]}
assert result 4 run compute default integer {type:"max",inputs:[4,1]}
assert result -1 run compute default integer {type:"avg",inputs:[-1,-2]}
assert result 5 run compute default integer {type:"sub",left:9,right:4}
assert result -2 run compute default integer {type:"div",left:-7,right:3}
assert result -1 run compute default integer {type:"mod",left:-7,right:3}
assert result -3 run compute default integer {type:"floor_div",left:7,right:-3}
assert result 2 run compute default integer {type:"floor_mod",left:-7,right:3}
assert result 16 run compute default integer {type:"pow",base:2,exponent:4}
assert result 4 run compute default integer {type:"abs",input:-4}
assert result -4 run compute default integer {type:"negate",input:4}
assert result -1 run compute default integer {type:"from_float",input:-1.9}
