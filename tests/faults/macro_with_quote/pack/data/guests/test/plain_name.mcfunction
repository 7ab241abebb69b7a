data modify storage guests:input name set value "Alex"
function guests:sign
assert data storage guests:book {names:["Alex"]}
