scoreboard objectives add n dummy
scoreboard players set #n n 7
summon text_display ~ ~ ~ {text:{score:{name:"#n",objective:"n"}}}
assert data entity @n {text:"7",line_width:200,alignment:"center"}
