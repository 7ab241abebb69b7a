# Outside a test, a false assertion is `return fail`.
scoreboard objectives add n dummy
scoreboard players set a n 1
schedule function testing:outside 1t
await delay 1
assert score after_true n matches 1
assert not score after_false n matches 1
assert score returned n matches 0
