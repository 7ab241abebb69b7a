# A table draws from its sequence as `random` does, and a lone entry draws nothing.
setblock ~ ~1 ~ barrel
scoreboard objectives add content.n dummy
random reset content:drawn 5
execute store result score #a content.n run random value 1..64 content:drawn
random reset content:drawn 5
loot insert ~ ~1 ~ loot content:drawn
execute store result score #b content.n if items block ~ ~1 ~ container.* stick
assert score #a content.n = #b content.n
