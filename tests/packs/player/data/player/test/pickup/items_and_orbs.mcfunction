# @dummy
scoreboard objectives add player.picked minecraft.picked_up:minecraft.stick
summon item ~.5 ~ ~.5 {Item:{id:"stick",count:5},PickupDelay:3s}
summon experience_orb ~.5 ~ ~.5 {Value:7s}
await delay 2t
assert not items entity @s container.* stick
assert entity @s[level=1]
await items entity @s hotbar.0 stick[count=5]
assert score @s player.picked matches 5
