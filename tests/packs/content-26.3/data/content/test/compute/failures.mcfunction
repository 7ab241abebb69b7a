# Overflow and undefined results fail the command.
assert not run compute default integer {type:"add",inputs:[2147483647,1]}
assert not run compute default integer {type:"mul",inputs:[100000,100000]}
assert not run compute default integer {type:"div",left:1,right:0}
assert not run compute default integer {type:"floor_mod",left:1,right:0}
assert not run compute default integer {type:"pow",base:0,exponent:0}
assert not run compute default integer {type:"pow",base:2,exponent:-1}
assert not run compute default integer {type:"abs",input:-2147483648}
assert not run compute default integer {type:"from_float",input:{type:"sqrt",input:-1}}
