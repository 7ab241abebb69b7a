summon marker ~2.5 ~ ~0.5 {Tags:["row"],data:{n:1}}
summon marker ~0.5 ~ ~0.5 {Tags:["row","odd"],data:{n:2}}
summon marker ~1.5 ~ ~0.5 {Tags:["row"],data:{n:3}}
