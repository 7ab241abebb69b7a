# Both keys must hold.
assert predicate {condition:"weather_check",raining:false,thundering:false}
assert not predicate {condition:"weather_check",raining:true}
assert not predicate {condition:"weather_check",thundering:true}
