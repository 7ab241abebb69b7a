summon marker ~ ~ ~ {UUID:[I;0,0,0,1]}
execute facing ~-1 ~1 ~ run tp 0-0-0-0-1 ~ ~ ~ ~ ~
assert entity @e[y_rotation=89.99..90.01,x_rotation=-45.01..-44.99]
tp 0-0-0-0-1 ~ ~ ~ facing ~1 ~ ~1
assert entity @e[y_rotation=-45.01..-44.99,x_rotation=-0.01..0.01]
