# A sound carries 16 blocks for each unit of volume, and any way with a minimum volume.
# @dummy
assert result 1 run playsound display:any
assert not run playsound display:any master @s ~ ~20 ~
assert result 1 run playsound display:any master @s ~ ~20 ~ 2
assert result 1 run playsound display:any ui @s ~ ~20 ~ 1 1 0.5
assert result 1 run stopsound @s * display:any
