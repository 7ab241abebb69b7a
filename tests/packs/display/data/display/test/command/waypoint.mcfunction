# The icon is saved on a living entity, unless it is the default.
summon armor_stand ~ ~ ~ {Tags:["display.waypoint"]}
waypoint modify @n[tag=display.waypoint] color gold
assert data entity @n[tag=display.waypoint] locator_bar_icon{color:16755200,style:"minecraft:default"}
waypoint modify @n[tag=display.waypoint] color reset
assert not data entity @n[tag=display.waypoint] locator_bar_icon
summon marker ~ ~ ~ {Tags:["display.lifeless"]}
assert not run waypoint modify @n[tag=display.lifeless] style reset
