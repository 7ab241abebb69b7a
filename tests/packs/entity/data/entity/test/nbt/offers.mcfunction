summon villager ~ ~5 ~ {Tags:["entity.merchant"],NoAI:1b,Offers:{Recipes:[{buy:{id:"stone"},sell:{id:"dirt",count:2b},maxUses:9}]}}
assert data entity @n[tag=entity.merchant] Offers.Recipes[{buy:{id:"minecraft:stone",count:1},sell:{id:"minecraft:dirt",count:2},maxUses:9}]
