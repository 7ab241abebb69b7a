scoreboard objectives add sum dummy
# A server that guards itself against runaway packs.
gamerule max_command_sequence_length 1000
