scoreboard objectives add snacks dummy
