# A pack's type has its own scaling and message.
# @dummy
damage @s 30 player:spike
assert chat "death.attack.spike"
