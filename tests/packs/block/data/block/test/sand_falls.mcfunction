setblock ~ ~3 ~ stone
setblock ~ ~6 ~ sand
await block ~ ~6 ~ air
await block ~ ~4 ~ sand
