# `type_specific` tests a variant.
summon fox ~ ~5 ~ {Type:"red"}
assert not entity @e[predicate=content:snow_fox]
summon fox ~ ~5 ~ {Type:"snow"}
assert entity @e[predicate=content:snow_fox]
