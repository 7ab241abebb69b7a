$return run $(command)
