# A composite has a modifier, and ids stand for conditions and functions.
setblock ~ ~1 ~ barrel
loot replace block ~ ~1 ~ container.0 27 loot {pools:[{rolls:1,entries:[{type:"alternatives",modifier:"content:double",children:[{type:"item",name:"dirt",condition:"content:never"},{type:"tag",items:["egg","stick"]}]}]}]}
assert items block ~ ~1 ~ container.0 egg[count=2]
assert items block ~ ~1 ~ container.1 stick[count=2]
