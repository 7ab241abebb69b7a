//! `cargo dps test`: what it finds, how tests fail, and what it writes.

use std::process::Stdio;

use crate::support::{Output, Project, cargo_dps};

const COUNTER: &str = r#"
    --- data/minecraft/tags/function/load.json
    {"values": ["t:load"]}
    --- data/t/function/load.mcfunction
    scoreboard objectives add n dummy
    --- data/t/test/a.mcfunction
    scoreboard players add runs n 1
    assert score runs n matches 1
    --- data/t/test/b.mcfunction
    scoreboard players add runs n 1
    assert score runs n matches 1
"#;

#[test]
fn failures_give_the_line_the_tick_and_what_was_found() {
    let project = Project::pack(
        r#"
        --- data/t/function/check.mcfunction
        assert score Alex coins matches 5
        --- data/t/test/nested.mcfunction
        scoreboard objectives add coins dummy
        scoreboard players set Alex coins 15
        log "paid"
        await delay 3
        function t:check
        --- data/t/test/errored.mcfunction
        assert not score Alex coins matches 5
        --- data/t/test/late.mcfunction
        # @timeout 7
        await result 2 run return 1
        --- data/t/test/long.mcfunction
        await delay 101
        --- data/t/test/optional.mcfunction
        # @optional
        fail "not yet"
        --- data/t/test/silent.mcfunction
        assert chat hello
        "#,
    );
    insta::assert_snapshot!(project.run("test").exits(1).text());
}

#[test]
fn tests_are_isolated_unless_they_share_a_world() {
    let project = Project::pack(COUNTER);
    project.run("test").exits(0);
    project.run("test --shared-world").exits(1).says("PASS t:a").says("expected 1, found 2");
}

#[test]
fn output_is_the_same_for_any_number_of_jobs() {
    let project = Project::pack(COUNTER);
    for index in 0..40 {
        let test = format!(
            "await delay {}\nassert result 1..50 run random value 1..{}",
            41 - index,
            60 + index
        );
        project.write(&format!("data/t/test/r{index}.mcfunction"), test);
    }
    let run = |jobs| {
        (project.run(&format!("test -j {jobs} --junit r.xml")).text(), project.read("r.xml"))
    };
    assert_eq!(run(1), run(8));
}

#[test]
fn filters_choose_tests_and_no_match_is_bad_input() {
    let project = Project::pack(COUNTER);
    project.run("test --filter t:a*").exits(0).says("t:a").never_says("t:b");
    project.run("test --filter b").exits(0).says("t:b").never_says("t:a");
    project.run("test --exact t:b@26.2").exits(0).says("1 passed");
    project.run("test --exact t:bb").exits(2).says("no test matches `t:bb`; did you mean `t:b`?");
    project.run("test --filter [").exits(2);
    project.run("test nowhere").exits(2).says("cannot read `nowhere`");
    project.run("test --version 1.19").exits(2).says("unknown release `1.19`");
    Project::new("").run("test").exits(2).says("no test found");
}

#[test]
fn found_packs_run_alone_on_top_of_named_ones_and_a_world_is_one_stack() {
    let project = Project::new(
        "
        --- lib/pack.mcmeta
        --- lib/data/lib/function/f.mcfunction
        return 1
        --- mine/one/pack.mcmeta
        --- mine/one/data/one/function/f.mcfunction
        return 1
        --- mine/one/data/one/test/t.mcfunction
        assert run function lib:f
        --- mine/deep/two/pack.mcmeta
        --- mine/deep/two/data/two/test/t.mcfunction
        assert not run function one:f
        --- mine/world/datapacks/a/pack.mcmeta
        --- mine/world/datapacks/a/data/a/test/t.mcfunction
        assert run function b:f
        --- mine/world/datapacks/b/pack.mcmeta
        --- mine/world/datapacks/b/data/b/function/f.mcfunction
        return 1
        --- mine/target/x/pack.mcmeta
        --- mine/target/x/data/x/test/t.mcfunction
        fail
        --- mine/.hidden/pack.mcmeta
        --- mine/.hidden/data/x/test/t.mcfunction
        fail
        ",
    );
    project.run("test lib mine").exits(0).says("3 passed");
    project.run("test mine").exits(1).says("FAIL one:t").says("2 passed");
}

#[test]
fn manifests_are_found_within_packs_and_keep_their_order_on_each_release() {
    let project = Project::new(
        r#"
        --- a/pack.mcmeta
        --- a/data/a/test/t.mcfunction
        --- a/inner/pack.mcmeta
        --- a/inner/data/inner/test/t.mcfunction
        --- a/inner/one.dps.json
        {"packs": ["."], "versions": ["26.1", "26.2"]}
        --- b/pack.mcmeta
        --- b/data/b/test/t.mcfunction
        --- b/two.DPS.json
        {"packs": ["."], "version": "26.2"}
        --- three.dps.json
        {"packs": ["a"], "versions": ["26.2", "26.1"]}
        "#,
    );
    project.run("test --junit r.xml").exits(0);
    let report = project.read("r.xml");
    let cases = report.split(r#"<testcase name=""#).skip(1);
    let names: Vec<_> = cases.filter_map(|rest| rest.split('"').next()).collect();
    let expected = "a:t@26.2 b:t@26.2 a/inner/one.dps.json@26.1 three.dps.json@26.1 \
                    a/inner/one.dps.json@26.2 b/two.DPS.json@26.2 three.dps.json@26.2";
    assert_eq!(names.join(" "), expected);
}

#[test]
fn several_releases_show_as_a_table() {
    let project = Project::new(
        r#"
        --- pack.mcmeta
        {"pack": {"description": "", "min_format": 88, "max_format": 94}}
        --- data/t/test/always.mcfunction
        --- data/t/test/renamed.mcfunction
        gamerule doDaylightCycle false
        "#,
    );
    insta::assert_snapshot!(
        project.run("test --version supported --junit out/r.xml").exits(1).text()
    );
    assert!(project.read("out/r.xml").contains(r#"<testcase name="t:always@1.21.10""#));
    project.run("test --version 1.21.9..1.21.10").exits(0).says("4 passed");
}

#[test]
fn reports_keep_a_packs_text_as_text() {
    let project = Project::pack(
        r#"
        --- data/t/function/bad.mcfunction
        nope
        --- data/t/test/rude.mcfunction
        fail "<a> 100% \u001b[31m\n::error::x"
        "#,
    );
    let output = project.run("test --junit r.xml --github --color always");
    output
        .exits(3)
        .says(r"100% \u{1b}[31m")
        .says("::error file=data/t/function/bad.mcfunction,line=1,col=1,title=Load error::unknown command")
        .says("::error file=data/t/test/rude.mcfunction,line=1,title=t%3Arude failed on 26.2::<a> 100%25");
    assert!(!output.stdout.lines().any(|line| line.trim_start().starts_with("::error::")));
    let xml = project.read("r.xml");
    assert!(
        xml.contains(r#"<testcase name="t:rude""#)
            && xml.contains("&lt;a&gt;")
            && !xml.contains('\u{1b}')
    );
    assert!(xml.contains(r#"tests="2" skipped="0" failures="1" errors="1""#), "{xml}");
}

#[test]
fn a_closed_pipe_changes_nothing() {
    let project = Project::pack(COUNTER);
    let (reader, writer) = std::io::pipe().unwrap();
    drop(reader);
    let output = cargo_dps(project.path())
        .arg("test")
        .stdout(writer)
        .stderr(Stdio::piped())
        .output()
        .unwrap();
    assert_eq!((output.status.code(), output.stderr), (Some(0), Vec::new()));
}

#[test]
fn a_runaway_test_names_its_limit() {
    let project = Project::pack(
        "
        --- data/t/function/loop.mcfunction
        function t:loop
        --- data/t/test/loop.mcfunction
        function t:loop
        ",
    );
    project
        .run("test --max-commands 500")
        .exits(1)
        .says("limit of 500 commands")
        .says("loop.mcfunction:1");
    project.run("test --version 26.3").exits(1).says("cut off at the game's limit");
    project.run("test --version 26.1").exits(0);
}

#[test]
fn endless_waits_and_attempts_stop_at_the_limit_on_ticks() {
    let project = Project::pack(
        "
        --- data/t/test/wait.mcfunction
        # @timeout 2000000000
        await run return fail
        --- data/t/test/retry.mcfunction
        # @max_attempts 2000000000
        fail
        ",
    );
    let output = project.run("test --max-ticks 50");
    assert_eq!(output.exits(1).text().matches("the limit of 50 ticks").count(), 2);
}

#[test]
fn what_is_not_modelled_follows_the_mode() {
    let project = Project::pack("--- data/t/test/a.mcfunction\nlocate structure minecraft:igloo");
    project.run("test").exits(0).says("PASS t:a  (not modelled: ");
    project.run("test --unsupported ignore").exits(0).never_says("not modelled");
    project.run("test --unsupported error").exits(1).says("dps does not model");
}

#[test]
fn the_dialects_differ_on_what_does_not_parse() {
    let project = Project::pack(
        "
        --- data/t/test/directive.mcfunction
        # @timeuot 5
        --- data/t/test/line.mcfunction
        succeed
        nope
        --- data/t/test/header.mcfunction
        # A blank line ends PackTest's header

        # @optional
        fail
        ",
    );
    project
        .run("test --dialect ward")
        .exits(3)
        .says("did you mean `timeout`?")
        .says("SKIP t:header")
        .says("2 load errors");
    project
        .run("test --dialect packtest")
        .exits(1)
        .says("PASS t:directive")
        .says("FAIL t:header")
        .says("this line does not parse: unknown command `nope`");
}

#[test]
fn a_batch_command_runs_even_if_its_test_does_not() {
    let project = Project::pack(
        "
        --- data/t/tests/holder.mcfunction
        # @batch scored
        # @beforebatch scoreboard objectives add n dummy
        --- data/t/tests/user.mcfunction
        # @batch scored
        assert not score a n matches 1
        --- data/t/tests/outsider.mcfunction
        assert not score a n matches 1
        ",
    );
    project.run("test --version 1.20.4 --exact t:user").exits(0);
    project.run("test --version 1.20.4 --exact t:outsider").exits(1).says("unknown objective `n`");
}

#[test]
fn an_instance_replaces_the_directives() {
    let project = Project::pack(
        r#"
        --- data/t/test/a.mcfunction
        # @timeout 200
        assert result 7 run gamerule random_tick_speed
        await delay 30
        --- data/t/test_instance/a.json
        {"type": "function", "function": "t:a", "structure": "empty", "max_ticks": 20,
         "environment": {"type": "game_rules", "rules": {"random_tick_speed": 7}}}
        "#,
    );
    project.run("test").exits(1).says("past the test's limit of 20 ticks");
}

#[test]
fn the_seed_moves_the_tests() {
    let project = Project::pack(
        r#"
        --- data/t/test/where.mcfunction
        summon marker
        log {"entity": "@n", "nbt": "Pos"}
        "#,
    );
    let run = |seed| project.run(&format!("test --seed {seed}")).exits(0).text();
    assert_eq!(run(-5), run(-5));
    assert_ne!(run(-5), run(6));
}

#[test]
fn manifests_run_beside_mcfunction_tests() {
    let project = Project::pack(COUNTER);
    let manifest = |expected| {
        format!(
            r#"{{"versions": ["26.1", "26.2"], "packs": ["."], "steps": [{{"load": true}}],
                "assertions": [{{"score": {{"target": "runs", "objective": "n", "equals": {expected}}}}}]}}"#
        )
    };
    project.write("zero.dps.json", manifest(0));
    project.run("test").exits(0).says("zero.dps.json  PASS  PASS").says("4 passed");
    project.run("test --version 1.21.5 --exact zero.dps.json").exits(0).says("1 passed");
    project.write("one.dps.json", manifest(1));
    project.run("test").exits(1).says("FAIL one.dps.json  [26.1]").says("--> one.dps.json:2");
    project.write("typo.dps.json", r#"{"stepz": []}"#);
    project.run("test").exits(2).says("FAIL typo.dps.json").says("4 passed");
}

#[test]
fn settings_apply_unless_a_flag_says_otherwise() {
    let project = Project::new(
        r#"
        --- dps.toml
        version = "1.21.5"
        packs = ["deps/lib"]
        --- deps/lib/pack.mcmeta
        --- deps/lib/data/lib/function/f.mcfunction
        return 1
        --- mine/pack.mcmeta
        --- mine/data/t/test/a.mcfunction
        assert function lib:f
        "#,
    );
    project.run("test mine").exits(0).says("[1.21.5]");
    project.run("test --version 26.1").exits(0).says("[26.1]");
}

#[test]
fn a_snapshot_fails_until_it_is_accepted() {
    let project =
        Project::pack("--- data/t/test/a.mcfunction\n# @snapshot\ndata merge storage t:s {n: 1}");
    let run =
        |update| Output::of(cargo_dps(project.path()).arg("test").env("INSTA_UPDATE", update));
    run("new").exits(1).says("has not been accepted");
    assert!(project.read("snapshots/t__a__changes@26.2.snap.new").contains("t:s"));
    run("always").exits(0);
    run("no").exits(0);
    project.write("data/t/test/a.mcfunction", "# @snapshot\ndata merge storage t:s {n: 2}");
    run("no").exits(1).says("differs from");
}

#[test]
fn a_comment_that_opens_with_a_selector_is_an_error_only_if_ward_was_chosen() {
    let project = Project::pack("--- data/t/test/a.mcfunction\n# @e[tag=x] finds nobody here");
    project.run("test").exits(0).says("warning: Ward would refuse this comment");
    project.run("test --dialect ward").exits(3).says("`--dialect packtest`");
}

#[test]
fn failures_of_the_load_are_counted_and_those_of_the_test_are_listed() {
    let project = Project::new(
        r#"
        --- p/pack.mcmeta
        --- p/data/minecraft/tags/function/load.json
        {"values": ["t:load"]}
        --- p/data/t/function/load.mcfunction
        scoreboard objectives remove coins
        scoreboard objectives add coins dummy
        --- p/data/t/test/a.mcfunction
        # @dummy
        scoreboard players set @s coin 1
        assert score @s coins matches 1
        "#,
    );
    insta::assert_snapshot!(project.run("test p --quiet").exits(1).text());
}

#[test]
fn a_part_of_a_name_suggests_the_whole() {
    let project = Project::pack("--- data/t/test/split.mcfunction\n--- cases/concat.dps.json\n{}");
    project.run("test --filter splt").exits(2).says("did you mean `t:split`?");
    project.run("debug split").exits(2).says("did you mean `t:split`?");
    project.run("test --filter concat").exits(2).says("did you mean `cases/concat.dps.json`?");
}

#[test]
fn a_part_of_a_pack_leads_to_the_pack() {
    let project = Project::pack(COUNTER);
    for part in ["data/t/test", "data/t/test/a.mcfunction"] {
        project.run(&format!("test {part}")).exits(2).says("is only a part of the pack");
    }
    project.write("data/t/m.dps.json", r#"{"packs": ["../.."]}"#);
    project.run("test data/t").exits(0).says("PASS data/t/m.dps.json");
}

#[test]
fn first_mistakes_say_what_to_write() {
    let project = Project::pack(COUNTER);
    project.write("data/t/test/a.mcfunction", "assert score @s n matches 1");
    project.write("data/t/test/b.mcfunction", "assert score runs n = 1");
    project.run("test --filter a").exits(1).says("`# @dummy`");
    project.run("test --filter b").exits(3).says("write `matches 1`");
}
