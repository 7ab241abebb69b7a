summon horse ~ ~5 ~ {UUID:[I;0,0,0,7],Tame:1b,NoAI:1b}
item replace entity 0-0-0-0-7 horse.saddle with dirt
assert not data entity 0-0-0-0-7 SaddleItem
item replace entity 0-0-0-0-7 horse.saddle with saddle
item replace entity 0-0-0-0-7 horse.armor with iron_horse_armor
assert data entity 0-0-0-0-7 {SaddleItem:{id:"minecraft:saddle"},ArmorItem:{id:"minecraft:iron_horse_armor"}}
