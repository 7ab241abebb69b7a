data modify storage door:state open set value true
schedule function door:close 1s
