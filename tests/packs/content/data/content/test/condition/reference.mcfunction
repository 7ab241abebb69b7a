# A missing reference is false.
assert predicate content:always
assert predicate {condition:"reference",name:"content:always"}
assert not predicate {condition:"reference",name:"content:missing"}
