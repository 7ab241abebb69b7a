# Every form counts its players.
# @dummy
assert result 1 run title @s title "a"
assert result 1 run title @s actionbar {selector:"@s"}
assert result 1 run title @s times 1 2s 0
assert result 1 run title @s reset
assert not run title @a[tag=display.nobody] clear
