scoreboard players add #clock ticks 5
summon pig 0 64 0 {Tags: [marked], Health: 8f}
