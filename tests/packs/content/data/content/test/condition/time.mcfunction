# The period applies before the range.
time set 25000
assert predicate {condition:"time_check",clock:"overworld",value:1000,period:24000}
assert not predicate {condition:"time_check",clock:"overworld",value:{max:24000}}
