//! `harness!`, as `cargo dps test` starts it.

use std::env;

use dps::internal::suite::{ALREADY_TESTED, run_harness};

use crate::support::{Output, Project, own_test};

/// Set where this test binary stands in for a harness target.
const AS_HARNESS: &str = "DPS_TEST_AS_HARNESS";

#[test]
fn it_runs_the_named_tests_that_a_search_of_the_project_leaves_out() {
    if env::var_os(AS_HARNESS).is_some() {
        run_harness(&["found", "target/built"]);
        return;
    }
    let project = Project::new(
        "--- found/pack.mcmeta
        --- found/data/a/test/one.mcfunction
        succeed
        --- target/built/pack.mcmeta
        --- target/built/data/b/test/one.mcfunction
        succeed
        --- target/built/data/b/test/two.mcfunction
        fail \"broken\"
        --- target/built/data/b/test/three.mcfunction
        succeed",
    );
    let mut command =
        own_test("harness::it_runs_the_named_tests_that_a_search_of_the_project_leaves_out");
    command.current_dir(project.path()).env(AS_HARNESS, "1").env(ALREADY_TESTED, project.path());
    command.args(["found::a:one@26.2", "target/built::b:one@26.2", "target/built::b:two@26.2"]);
    Output::of(&mut command).says("1 passed; 1 failed").never_says("a:one").never_says("b:three");
}
