# @dummy
await score @s kit matches 0
scoreboard players set @s kit.cooldown 1300
trigger kit
await chat "on cooldown for 2 min" @s
assert not items entity @s container.* *
