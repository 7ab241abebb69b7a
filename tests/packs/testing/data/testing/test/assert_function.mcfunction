assert function testing:three
assert not function testing:zero
assert not function testing:count
# The first function of a tag to return decides.
assert not function #testing:first_return
assert score calls n matches 2
