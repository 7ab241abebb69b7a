# Contents are set, and then modified.
setblock ~ ~1 ~ barrel
loot replace block ~ ~1 ~ container.0 27 loot {pools:[{rolls:1,entries:[{type:"item",name:"bundle",functions:[{function:"set_contents",component:"bundle_contents",entries:[{type:"item",name:"egg"}]},{function:"modify_contents",component:"bundle_contents",modifier:{function:"set_count",count:3}}]}]}]}
assert items block ~ ~1 ~ container.0 *[bundle_contents=[{id:"egg",count:3}]]
