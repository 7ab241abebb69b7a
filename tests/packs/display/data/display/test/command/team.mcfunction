# A holder is on one team at most, and setting an option to its value fails.
team add display.a
team add display.b "B"
assert not run team add display.a
assert result 1 run team join display.a #x
team join display.a #y
team join display.b #y
assert result 1 run team list display.a
assert run team modify display.a color red
assert not run team modify display.a color red
assert not run team modify display.a friendlyFire true
assert result 1 run team empty display.a
assert not run team empty display.a
team remove display.a
team remove display.b
assert not run team join display.a #x
