# Each tick it turns a fifth of the way to its heading.
summon snowball ~0.5 ~0.5 ~0.5 {Tags:["entity.thrown"],Motion:[0.01d,0d,0d],NoGravity:1b}
await delay 1t
assert entity @e[tag=entity.thrown,y_rotation=17.99..18.01]
await delay 1t
assert entity @e[tag=entity.thrown,y_rotation=32.39..32.41]
