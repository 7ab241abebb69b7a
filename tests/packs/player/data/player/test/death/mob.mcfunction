# A body stays for a second, and its killer gets the credit.
# @dummy
scoreboard objectives add player.kills totalKillCount
scoreboard objectives add player.pigs minecraft.killed:minecraft.pig
summon pig ~.5 ~ ~.5 {UUID:[I;7,0,0,1],Age:-1000}
damage 7-0-0-0-1 100 player_attack by @s
assert score @s player.kills matches 1
assert score @s player.pigs matches 1
await delay 19t
assert data entity 7-0-0-0-1 {DeathTime:19s}
await delay 1t
assert not entity 7-0-0-0-1
