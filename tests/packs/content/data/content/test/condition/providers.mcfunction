# Each provider, used as an int.
scoreboard objectives add content.n dummy
scoreboard players set #a content.n 7
data modify storage content:n a set value 9
assert predicate {condition:"value_check",value:{type:"constant",value:2.5},range:3}
assert predicate {condition:"value_check",value:{min:4,max:6},range:{min:4,max:6}}
assert predicate {condition:"value_check",value:{type:"binomial",n:6,p:1},range:6}
assert predicate {condition:"value_check",value:{type:"score",target:{type:"fixed",name:"#a"},score:"content.n",scale:0.5},range:4}
assert predicate {condition:"value_check",value:{type:"score",target:"this",score:"content.n"},range:0}
assert predicate {condition:"value_check",value:{type:"storage",storage:"content:n",path:"a"},range:9}
assert predicate {condition:"value_check",value:{type:"storage",storage:"content:n",path:"b"},range:0}
assert predicate {condition:"value_check",value:{type:"sum",summands:[1,2,3]},range:6}
assert not predicate {condition:"value_check",value:{type:"binomial",n:6,p:0},range:{min:1}}
