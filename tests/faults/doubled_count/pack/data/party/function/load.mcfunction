scoreboard objectives add cheer trigger
scoreboard objectives add cheers dummy
