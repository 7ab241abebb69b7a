# Succeeds if the line parses: a macro that does not fails the call before anything runs.
return 1
$$(line)
