function arcade:race/stop
function arcade:quiz/start
assert score #quiz timer matches 600
