summon text_display ~ ~ ~ {UUID:[I;0,0,0,1]}
assert data entity 0-0-0-0-1 transformation{scale:[1f],left_rotation:[0f,1f]}
data modify entity 0-0-0-0-1 transformation set value [3f,0f,0f,0f, 4f,0f,0f,0f, 12f,0f,0f,0f, 0f,0f,0f,1f]
assert result 12999..13000 run data get entity 0-0-0-0-1 transformation.scale[0] 1000
data modify entity 0-0-0-0-1 transformation set value [1f,0f,0f,6f, 0f,1f,0f,0f, 0f,0f,1f,0f, 0f,0f,0f,4f]
assert data entity 0-0-0-0-1 transformation{translation:[1.5f],scale:[0.25f]}
