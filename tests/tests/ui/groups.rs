use dps::{after_all, dps_serial, dps_test};

#[dps_serial]
fn on_a_function(_: &mut dps::Scenario) {}

#[dps_test]
mod on_a_module {}

#[after_all]
fn outside_a_group(_: &mut dps::Scenario) {}

#[dps_serial]
mod without_tests {}

#[dps_serial(concurrency = 0)]
mod every_mistake_is_reported {
    #[dps_test(packs = "a")]
    fn with_a_world_of_its_own(_: &mut dps::Scenario) {}

    #[dps_test]
    #[should_panic]
    fn expecting_to_fail(_: &mut dps::Scenario) {}

    #[after_all]
    fn without_the_scenario() {}
}

#[dps_test(requires = "dialog", environments = "nowhere")]
fn misspelt_conditions(_: &mut dps::Scenario) {}

fn main() {}
