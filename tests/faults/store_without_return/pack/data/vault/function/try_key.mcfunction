scoreboard players set #opened vault 0
execute store success score #opened vault run function vault:unlock
