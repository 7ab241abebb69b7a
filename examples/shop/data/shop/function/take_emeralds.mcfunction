# Arguments: emeralds. Returns how many it took.
$return run clear @s minecraft:emerald $(emeralds)
