data modify storage door:state open set value true
schedule function door:clsoe 1s
