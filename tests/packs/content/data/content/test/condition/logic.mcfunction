# all_of, any_of and inverted, also with no terms.
assert predicate {condition:"all_of",terms:[]}
assert predicate {condition:"any_of",terms:[{condition:"random_chance",chance:0},{condition:"random_chance",chance:1}]}
assert predicate {condition:"inverted",term:{condition:"random_chance",chance:0}}
assert predicate [{condition:"random_chance",chance:1},{condition:"random_chance",chance:1}]
assert not predicate {condition:"any_of",terms:[]}
assert not predicate {condition:"all_of",terms:[{condition:"random_chance",chance:1},{condition:"random_chance",chance:0}]}
