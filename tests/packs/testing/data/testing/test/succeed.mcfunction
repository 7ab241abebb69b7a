function testing:succeed_then_fail
fail "the test went on"
