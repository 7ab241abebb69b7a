execute store result score #it result run datapack list enabled
assert score #it result matches 2
assert not run datapack enable "file/server"
assert not run datapack disable "file/missing"
reload
assert score #loads result matches 1
await delay 1t
assert score #loads result matches 2
