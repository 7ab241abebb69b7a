# Team mates can be shielded from each other, and a kill counts under the victim's colour.
# @dummy
scoreboard objectives add player.red teamkill.red
dummy player_mate spawn
team add player.red
team modify player.red color red
team modify player.red friendlyFire false
team join player.red @s
team join player.red player_mate
assert not run damage player_mate 100 player_attack by @s
team leave @s
damage player_mate 100 player_attack by @s
assert chat "player_mate was slain by"
assert score @s player.red matches 1
