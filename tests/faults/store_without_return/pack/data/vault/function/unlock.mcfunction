execute unless entity @s[tag=has_key] run return fail
say The vault swings open
