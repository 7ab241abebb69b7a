# @dummy
# @skyaccess
scoreboard objectives add player.jumps minecraft.custom:minecraft.jump
dummy @s sneak true
assert not run dummy @s sneak true
dummy @s jump
assert score @s player.jumps matches 1
await delay 2t
assert not run dummy @s jump
await data entity @s {OnGround:1b}
