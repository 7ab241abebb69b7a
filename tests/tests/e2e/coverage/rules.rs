//! Thresholds, and what is left out.

use super::{bank, records};
use crate::support::Project;

#[test]
fn a_missed_threshold_fails_the_run_and_leaves_the_reports() {
    let project = bank();
    project.run("coverage --minimum-line-coverage 66 --minimum-function-coverage 75").exits(0);
    project
        .run("coverage --min-coverage 67 --min-function-coverage 76 --lcov lcov.info --html html")
        .exits(1)
        .says("line coverage: expected at least 67%, found 66.67%")
        .says("function coverage: expected at least 76%, found 75.00%");
    assert!(project.read("lcov.info").contains("FNDA:4,bank:drain"));
    assert!(project.read("html/index.html").contains("bank:drain"));
}

#[test]
fn settings_and_flags_add_up() {
    let project = bank();
    project.write("dps.toml", "[coverage]\nminimum-line = 100\nexclude = [\"bank:un*\"]\n");
    project.run("coverage --minimum-line-coverage 10").exits(1).says("100%, found 75.00%");
    project.run("coverage --coverage-exclude bank:p?y").exits(0).says("100.0%  3/3");
    project.run("coverage --coverage-include bank:drain").exits(0).says("100.0%  2/2");
    project.run("test").exits(0);
}

#[test]
fn a_threshold_is_not_met_by_counting_nothing() {
    let arguments = "coverage --minimum-line-coverage 50 --coverage-include bnak:*";
    bank().run(arguments).exits(2).says("check the include and exclude globs");
}

#[test]
fn comments_leave_out_lines_and_functions() {
    let lcov = Project::pack(
        "
        --- data/a/function/some.mcfunction
        # @coverage ignore

        execute if entity @a run say left out
        say four
        # @coverage off
        say left out
        # @coverage on
        execute if entity @e[type=pig] run say eight
        --- data/a/function/debug.mcfunction
        # @coverage off
        say left out
        --- data/a/test/calls.mcfunction
        function a:some
        ",
    )
    .lcov("");
    assert_eq!(records(&lcov, "some.mcfunction", "DA"), "4,1 8,1");
    assert_eq!(records(&lcov, "some.mcfunction", "BRDA"), "8,0,0,0 8,0,1,1");
    assert!(!lcov.contains("debug"), "{lcov}");
}
