# A name is dressed by its team, and several are joined by the separator.
# @dummy
summon marker ~ ~ ~ {Tags:["display.selector"],CustomName:"A"}
team add display.selector
team modify display.selector prefix "<"
team modify display.selector suffix ">"
team join display.selector @e[tag=display.selector]
summon marker ~ ~ ~ {Tags:["display.selector"],CustomName:"B"}
tellraw @s {selector:"@e[tag=display.selector]",separator:"+"}
assert chat "^<A>\\+B$" @s
team remove display.selector
