# After `execute`, `await` is `assert`, so it passes only if the condition already holds.
# @timeout 1
execute positioned ~ ~1 ~ run await block ~ ~ ~ barrier
