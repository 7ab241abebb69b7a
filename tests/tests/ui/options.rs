use dps::dps_test;

#[dps_test(pack = "a", version = "26.9", unsupported = "quiet")]
fn every_mistake_is_reported(_: &mut dps::Scenario) {}

#[dps_test(version = "26.2", versions = "26.2..1.21")]
fn both_forms_and_a_backward_range(_: &mut dps::Scenario) {}

#[dps_test(seed = 1, seed = 2, player = Alex)]
fn twice_and_unquoted(_: &mut dps::Scenario) {}

fn main() {}
