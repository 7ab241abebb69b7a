scoreboard objectives add spawn trigger
scoreboard objectives add claim trigger
scoreboard objectives add reward trigger
scoreboard objectives add visit trigger
scoreboard objectives add town dummy
