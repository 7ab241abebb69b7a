schedule function testing:outside 1t
await delay 1
assert score allowed n matches 0
