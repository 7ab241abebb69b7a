# @unknown directives are comments
# @timeout 1
await delay 0
await delay 0
await delay 1
