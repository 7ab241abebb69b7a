# `type_specific` tests a variant.
summon fox ~ ~1 ~ {Type:"red"}
assert not entity @e[predicate=content:snow_fox]
summon fox ~ ~1 ~ {Type:"snow"}
assert entity @e[predicate=content:snow_fox]
