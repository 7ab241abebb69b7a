# Duration and explosions.
setblock ~ ~1 ~ barrel
loot replace block ~ ~1 ~ container.0 27 loot {pools:[{rolls:1,entries:[{type:"item",name:"firework_rocket",functions:[{function:"set_fireworks",flight_duration:3,explosions:{values:[{shape:"star"}],mode:"append"}}]}]}]}
assert items block ~ ~1 ~ container.0 *[fireworks={flight_duration:3,explosions:[{shape:"star"}]}]
