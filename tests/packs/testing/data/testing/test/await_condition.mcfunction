execute store result score start n run time query gametime
schedule function testing:count 5t
await score calls n matches 1
# A condition that already holds costs no tick.
await score calls n matches 1
execute store result score end n run time query gametime
scoreboard players operation end n -= start n
assert score end n matches 5
