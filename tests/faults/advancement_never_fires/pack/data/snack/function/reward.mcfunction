scoreboard players add @s snacks 1
advancement revoke @s only snack:ate_apple
