summon armor_stand ~ ~ ~ {UUID:[I;0,0,0,1],Small:2,Silent:0b,Motion:[11d,1d,0d],Pose:{Head:[1,2,3],Body:[0f,0f,0f]}}
assert data entity 0-0-0-0-1 {Small:1b,Invisible:0b,Pose:{Head:[1f,2f,3f]}}
assert not data entity 0-0-0-0-1 Silent
assert not data entity 0-0-0-0-1 Pose.Body
assert result 0 run data get entity 0-0-0-0-1 Motion[0]
data merge entity 0-0-0-0-1 {UUID:[I;0,0,0,2],Tags:["b","a"],Air:"much",Bogus:1}
assert entity @e[tag=a,tag=b,nbt={UUID:[I;0,0,0,1],Air:300s}]
data remove entity 0-0-0-0-1 Tags
assert not entity @e[tag=a]
