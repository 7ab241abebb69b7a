execute store result score #it result run weather rain 5s
assert score #it result matches 100
assert not predicate {condition:"weather_check",raining:true}
await delay 25t
assert predicate {condition:"weather_check",raining:true,thundering:false}
