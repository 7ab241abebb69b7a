# @dummy
advancement grant @s only content:rich
assert entity @s[tag=content.marked,level=1,advancements={content:learned=true}]
assert items entity @s hotbar.0 egg
assert chat "has reached the goal \\[Rich\\]" @s
