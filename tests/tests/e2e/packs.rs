//! The tests that are data: every pack in `tests/packs` and in `examples`.

use crate::support::{Output, cargo_dps, repository};

fn passes(folder: &str) {
    Output::of(cargo_dps(repository()).args(["test", "--quiet", folder]))
        .exits(0)
        .never_says("warning");
}

#[test]
fn every_test_pack_passes() {
    passes("tests/packs");
}

#[test]
fn every_example_passes() {
    passes("examples");
}
