# The function runs on, and the test waits before its next line.
schedule function testing:count 2t
function testing:wait
assert score reached n matches 1
assert score calls n matches 1
