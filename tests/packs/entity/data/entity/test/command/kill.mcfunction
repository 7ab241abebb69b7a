scoreboard objectives add n dummy
summon marker ~ ~ ~ {UUID:[I;0,0,0,1]}
scoreboard players set 0-0-0-0-1 n 1
assert result 1 run kill 0-0-0-0-1
assert not run kill 0-0-0-0-1
assert not run scoreboard players get 00000000-0000-0000-0000-000000000001 n
assert run summon marker ~ ~ ~ {UUID:[I;0,0,0,1]}
