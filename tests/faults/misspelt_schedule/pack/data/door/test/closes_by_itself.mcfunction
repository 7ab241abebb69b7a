# @timeout 30
function door:open
await data storage door:state {open:false}
