# A macro call fails when its line holds text that the game refuses.
# @dummy
assert run function display:tell {text:'{text:"a",color:"red"}'}
assert not run function display:tell {text:'{text:"a",color:"rot"}'}
assert not run function display:tell {text:'[]'}
assert not run function display:tell {text:'1'}
assert not run function display:tell {text:'{selector:"@s tail"}'}
assert not run function display:tell {text:'{storage:"a:b",nbt:"a["}'}
assert not run function display:tell {text:'{storage:"a:b",nbt:"a",plain:true,interpret:true}'}
