succeed
fail "too late to count"
