# The libraries have to be ready.
function quests:libraries
scoreboard objectives add quests dummy
scoreboard players set #ready quests 1
