# @dummy
# @timeout 1300
await score @s coins matches 5
await score @s coins matches 7
