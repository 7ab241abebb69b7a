data modify storage quests:names first set value "Get wood"
