setblock ~ ~3 ~ barrel
item replace block ~ ~3 ~ container.0 with stick[container=[{slot:3,item:{id:"apple",count:2}},{slot:1,item:{id:"egg"}}],bundle_contents=[{id:"egg"}],fireworks={flight_duration:2,explosions:[{shape:"star",has_trail:true}]},written_book_content={title:"T",author:"A",pages:["one"]},writable_book_content={pages:["x"]},attribute_modifiers=[{type:"luck",id:"a",amount:2,operation:"add_value"}]]
assert items block ~ ~3 ~ container.0 *[container~{items:{size:2,contains:[{items:"apple",count:2}]}},bundle_contents~{items:{count:[{test:{items:"egg"},count:1}]}}]
assert items block ~ ~3 ~ container.0 *[fireworks~{flight_duration:2,explosions:{contains:[{shape:"star",has_trail:true,has_twinkle:false}]}}]
assert items block ~ ~3 ~ container.0 *[written_book_content~{title:"T",author:"A",generation:0,pages:{contains:["one"]}},writable_book_content~{pages:{contains:["x"]}}]
assert items block ~ ~3 ~ container.0 *[attribute_modifiers~{modifiers:{contains:[{attribute:"luck",id:"a",amount:{min:1},slot:"any"}]}}]
assert not items block ~ ~3 ~ container.0 *[container~{items:{size:3}}|fireworks~{flight_duration:1}|written_book_content~{author:"B"}|firework_explosion~{}]
