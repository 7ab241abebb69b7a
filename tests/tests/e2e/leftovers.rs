//! Tests that pass only after other tests.

use crate::support::Project;

/// `t:a` sets a score, and `t:b` has these lines.
fn project(lines: &str) -> Project {
    let project = Project::pack(
        r#"
        --- data/t/test_environment/other.json
        {"type": "all_of", "definitions": []}
        --- data/t/test/a.mcfunction
        scoreboard objectives add n dummy
        scoreboard players set left n 1
        "#,
    );
    project.write("data/t/test/b.mcfunction", lines);
    project
}

const READS: &str = "assert score left n matches 1";

#[test]
fn such_a_test_passes_with_a_warning() {
    let project = project(READS);
    let output = project.run("test");
    output.exits(0).says("`t:b` passes only after other tests").says("b.mcfunction:1");
    output.says("alone it fails: cannot check").says("2 passed, 0 failed, 1 warning");
    project.run("test --isolated").exits(1).says("FAIL t:b");
}

#[test]
fn tests_that_do_not_run_leave_nothing() {
    project(READS).run("test --exact t:b").exits(1);
}

#[test]
fn a_later_test_or_another_batch_does_not_count() {
    let early = project("succeed");
    early.write("data/t/test/0.mcfunction", READS);
    early.run("test").exits(1).says("FAIL t:0");

    let apart = project(&format!("# @environment t:other\n{READS}"));
    apart.write("data/t/test/c.mcfunction", "# @environment t:other");
    apart.run("test --shared-world").exits(0);
    apart.run("test").exits(1).says("FAIL t:b");
}

#[test]
fn it_fails_if_the_whole_suite_in_one_world_fails_it() {
    let project =
        project(&format!("# @environment t:other\n{READS}\nassert not score spoiled n matches 1"));
    project.add(
        "
        --- data/t/test/a.mcfunction
        # @environment t:other
        scoreboard objectives add n dummy
        scoreboard players set left n 1
        ",
    );
    project.run("test").exits(0);
    let spoil = "scoreboard objectives add n dummy\nscoreboard players set spoiled n 1";
    project.write("data/t/test/spoil.mcfunction", spoil);
    project.run("test").exits(1).says("FAIL t:b");
}

#[test]
fn a_test_that_fails_by_chance_gets_no_second_draw() {
    let project = project("succeed");
    for index in 0..12 {
        let test =
            format!("{}assert result 1 run random value 1..2", "random value 1..2\n".repeat(index));
        project.write(&format!("data/t/test/coin{index}.mcfunction"), test);
    }
    let verdicts = |flags: &str| -> Vec<String> {
        let output = project.run(&format!("test {flags}")).stdout;
        output.lines().filter(|line| line.starts_with("PASS")).map(str::to_owned).collect()
    };
    let alone = verdicts("--isolated");
    assert!(verdicts("--shared-world").iter().any(|passed| !alone.contains(passed)));
    assert_eq!(verdicts(""), alone);
}

#[test]
fn leftovers_do_not_hide_a_misspelt_call() {
    let output = project(&format!("function t:set_lfet\n{READS}")).run("test");
    output.exits(1).says("FAIL t:b").says("unknown function `t:set_lfet`");
}
