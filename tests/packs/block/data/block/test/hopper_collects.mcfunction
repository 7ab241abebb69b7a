setblock ~ ~3 ~ hopper
summon item ~0.5 ~4.2 ~0.5 {Item:{id:"apple",count:9}}
await items block ~ ~3 ~ container.0 apple[count=9]
