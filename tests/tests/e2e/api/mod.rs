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

use crate::support::failures;

const PACK: &str = "tests/e2e/api/pack";

fn demo() -> Scenario {
    Scenario::from_packs([PACK])
}
