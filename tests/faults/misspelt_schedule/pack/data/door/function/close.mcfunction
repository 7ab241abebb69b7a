data modify storage door:state open set value false
