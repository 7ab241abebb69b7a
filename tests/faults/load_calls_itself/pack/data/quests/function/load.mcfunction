# The libraries have to be ready.
function #minecraft:load
scoreboard objectives add quests dummy
scoreboard players set #ready quests 1
