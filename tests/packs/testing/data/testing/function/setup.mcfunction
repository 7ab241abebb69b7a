scoreboard players add setups n 1
