difficulty peaceful
assert not run summon zombie
assert run summon pig ~ ~5 ~ {NoAI:1b}
difficulty normal
