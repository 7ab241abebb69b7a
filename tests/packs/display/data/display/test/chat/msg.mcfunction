# A private message counts its receivers.
# @dummy
assert result 1 run msg @s psst
assert result 1 run tell @s psst
assert not run w @a[tag=display.nobody] psst
