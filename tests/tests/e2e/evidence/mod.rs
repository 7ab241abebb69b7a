//! Serial groups, copies, conditions, steps, attachments, spies and transactions.

mod conditions;
mod copies;
mod html;
mod manifests;
#[path = "../../../../examples/prize/tests/prize.rs"]
mod prize;
mod serial;
mod spies;
mod steps;
mod transactions;

use std::env;
use std::process::Command;

use dps::prelude::*;

use crate::support::{Output, failures};

const PACK: &str = "tests/e2e/evidence/pack";

/// The pack, loaded, with its triggers enabled.
fn rewards() -> Scenario {
    let mut t = Scenario::from_packs([PACK]);
    t.load().ticks(1);
    t
}

/// This test binary, to see what a runner shows of the tests whose names start with `evidence::{name}`.
fn runner(name: &str) -> Command {
    let mut command = Command::new(env::current_exe().unwrap());
    command.arg(format!("evidence::{name}")).args(["--show-output", "--color", "never"]);
    command
}

fn shown(name: &str) -> Output {
    Output::of(&mut runner(name))
}

fn steps(t: &mut Scenario) -> Vec<String> {
    t.artifacts().step_lines(false)
}

fn attached(t: &mut Scenario, name: &str) -> String {
    t.artifacts().attachment(name).unwrap_or_else(|| panic!("no `{name}`")).body.clone()
}
