# The result is cut to one stack.
setblock ~ ~3 ~ barrel{Items:[{Slot:0b,id:"egg"}]}
item modify block ~ ~3 ~ container.0 {function:"set_count",count:40}
assert items block ~ ~3 ~ container.0 egg[count=16]
