# Whoever asks for a sword and can pay gets one.
execute as @a[tag=wants_sword,scores={coins=10..}] at @s run function shop:buy
