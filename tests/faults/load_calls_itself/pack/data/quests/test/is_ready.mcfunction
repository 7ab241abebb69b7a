assert score #ready quests matches 1
