execute if score #winners prize matches 1.. run return run function prize:refuse
function prize:award
