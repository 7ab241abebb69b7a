//! The Rust API and manifests.

mod assertions;
mod attribute;
mod fixtures;
mod manifests;
mod messages;
mod methods;
mod scenarios;
mod snapshots;

use dps::prelude::*;

const PACK: &str = "tests/e2e/api/pack";

fn demo() -> Scenario {
    Scenario::from_packs([PACK])
}

/// The message of each failure so far.
fn failures(t: &mut Scenario) -> Vec<String> {
    t.report().failures.iter().map(|failure| failure.message.clone()).collect()
}
