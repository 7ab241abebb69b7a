data modify storage guests:input name set value 'Alex "Ace"'
function guests:sign
assert data storage guests:book {names:['Alex "Ace"']}
