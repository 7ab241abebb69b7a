# Only a member of a team can message it.
# @dummy
assert not run teammsg hello
team add display.teammsg
team join display.teammsg
assert result 1 run tm hello
team remove display.teammsg
