# Ids, tags, branches and fallbacks.
scoreboard objectives add content.n dummy
scoreboard players set #a content.n 16777217
assert result 2 run compute default integer content:two
assert result 7 run compute default integer {type:"add",inputs:"#content:both"}
assert result 0 run compute default integer {type:"conditional",condition:"content:never",on_true:1}
assert result 5 run compute default integer {type:"number_dispatcher",cases:[{condition:"content:never",value:1},{condition:{type:"int_value_check",value:2,test:"content:two"},value:"content:five"}],default:9}
assert result 3 run compute default integer {type:"weighted_list",distribution:[{data:3,weight:1}]}
assert result 8 run compute default integer {type:"storage",storage:"content:n",path:"none",fallback:8}
assert result 16777217 run compute default integer {type:"score",target:{type:"fixed",name:"#a"},score:"content.n"}
