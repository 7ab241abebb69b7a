# Each operation on floats, scaled and rounded down.
assert result 375 run compute default float {type:"add",inputs:[1.5,2.25]} 100
assert result 300 run compute default float {type:"mul",inputs:[1.5,2]} 100
assert result 150 run compute default float {type:"avg",inputs:[1,2]} 100
assert result 500 run compute default float {type:"length",inputs:[3,4]} 100
assert result 25 run compute default float {type:"div",left:1,right:4} 100
assert result -100 run compute default float {type:"mod",left:-4,right:3} 100
assert result 800 run compute default float {type:"pow",base:2,exponent:3} 100
assert result -100 run compute default float {type:"ceil",input:-1.5} 100
assert result -200 run compute default float {type:"floor",input:-1.5} 100
assert result -100 run compute default float {type:"round",input:-1.5} 100
assert result 100 run compute default float {type:"truncate",input:1.9} 100
assert result 300 run compute default float {type:"sqrt",input:9} 100
assert result 47 run compute default float {type:"sin",input:0.5} 100
assert result 100 run compute default float {type:"cos",input:0} 100
assert result 200 run compute default float {type:"from_int",input:{type:"div",left:5,right:2}} 100
assert not run compute default float {type:"div",left:1,right:0}
