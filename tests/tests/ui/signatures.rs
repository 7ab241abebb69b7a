use dps::dps_test;

#[dps_test]
fn no_argument() {}

#[dps_test]
async fn is_async(_: &mut dps::Scenario) {}

#[dps_test]
fn by_value(_: dps::Scenario) {}

fn main() {}
