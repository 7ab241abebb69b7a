# @environment testing:counted
assert score setups n matches 1..
assert result 1 run gamerule keep_inventory
assert predicate {condition: "weather_check", thundering: true}
