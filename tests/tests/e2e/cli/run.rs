//! `run`: its inputs, its rules and its exit codes.

use super::demo;
use crate::support::Project;

#[test]
fn inputs_run_in_a_fixed_order_whatever_that_of_the_flags() {
    let project = Project::new(
        r#"
        --- pack/pack.mcmeta
        --- pack/data/minecraft/tags/function/load.json
        {"values": ["a:load"]}
        --- pack/data/minecraft/tags/function/tick.json
        {"values": ["a:tick"]}
        --- pack/data/a/function/load.mcfunction
        say load
        --- pack/data/a/function/tick.mcfunction
        say tick
        --- pack/data/a/function/called.mcfunction
        say called
        --- pack/data/a/function/reward.mcfunction
        say event
        --- pack/data/a/advancement/eat.json
        {"criteria": {"eat": {"trigger": "consume_item"}}, "rewards": {"function": "a:reward"}}
        --- world.json
        {"world": {"players": [{"name": "Alex"}]}}
        --- commands.txt
        # A comment.
        say file
        "#,
    );
    let output = project.feed(
        "run --event 'player Alex item_consumed apple' -c 'say flag' --stdin --stdin-mode commands \
         --command-file commands.txt -f a:called --ticks 1 --load \
         --mcfunction-text 'execute as Alex run say inline' --world world.json -p pack",
        "say stdin",
    );
    output.exits(0).says("[0] chat say -> Alex,Steve <Alex> inline\n");
    let said = output.stdout.lines().filter_map(|line| Some(line.rsplit_once("> ")?.1));
    let expected = ["inline", "load", "tick", "called", "file", "stdin", "flag", "event"];
    assert_eq!(said.collect::<Vec<_>>(), expected);
    assert!(output.stdout.ends_with("OK version=26.2 gameTime=1 commands=8 entities=2\n"));
}

#[test]
fn functions_come_from_files_text_and_standard_input() {
    let project = Project::new("--- helper.mcfunction\nsay helper");
    project
        .dps("run --function-file a:helper=helper.mcfunction --function-text 'function a:helper'")
        .exits(0)
        .says("<Server> helper");
    project.dps("run --mcfunction a:b=helper.mcfunction").exits(0).never_says("helper");
    project.dps("run --mcfunction a:b=helper.mcfunction --mcfunction-id a:b").says("helper");
    project.feed("run --stdin", "say one\nreturn 1\nsay two").says("one").never_says("two");
    project
        .dps("run --mcfunction helper.mcfunction --mcfunction-text 'say hi'")
        .exits(2)
        .says("two functions are called `sandbox:main`");
}

#[test]
fn events_and_assertions_come_from_files_in_each_form() {
    let project = demo(
        r#"
        --- events.txt
        # A comment.
        player Alex item-consumed apple
        --- events.json
        {"events": [{"player": "Kai", "type": "item_consumed", "item": "bread"}]}
        --- lines.txt
        # A comment.
        advancement:Alex:demo:apple
        {"advancement": {"player": "Kai", "id": "demo:apple", "done": false}}
        --- one.json
        {"player": {"name": "Kai"}}
        --- list.json
        [{"entityCount": {"equals": 3}}]
        --- wrapped.json
        {"assertions": [{"player": {"name": "Nobody"}}]}
        --- typo.txt
        player:Kai
        scroe:a:n=1
        "#,
    );
    let run = |more| {
        project.dps(&format!(
            "run -p pack --event-file events.txt --event-file events.json --assert-file lines.txt \
             --assert-file one.json --assert-file list.json {more}"
        ))
    };
    run("").exits(0);
    run("--assert-file wrapped.json").exits(1).says("assertion 5 (/assertions/4/player)");
    run("--assert-file typo.txt").exits(2).says("typo.txt:2").says("did you mean `score`?");
}

#[test]
fn the_exit_code_tells_what_went_wrong() {
    let project = demo("--- bad/pack.mcmeta\n--- bad/data/a/function/f.mcfunction\nnope");
    for (arguments, code, message) in [
        ("-c 'execute if entity @e[type=pig]'", 0, "OK version=26.2"),
        ("-p pack -f demo:typo", 0, "OK version=26.2"),
        ("--assert output:hello", 1, "ASSERTION_FAILED: assertion 1"),
        ("--no-such-flag", 2, "unexpected argument"),
        ("-v 1.8", 2, "unknown release `1.8`"),
        ("-p missing", 2, "cannot read `missing`"),
        ("--world missing.json", 2, "missing.json"),
        ("-c 'sya hi'", 2, "INPUT_FORMAT: unknown command `sya`"),
        ("--screenshot-file a.png", 2, "left out"),
        ("-f demo:nope", 3, "RESOURCE_NOT_FOUND: unknown function `demo:nope`"),
        ("-p bad", 3, "bad/data/a/function/f.mcfunction:1"),
        ("-p bad --allow-load-errors", 0, "warning datapack load"),
    ] {
        project.dps(&format!("run {arguments}")).exits(code).says(message);
    }
}

#[test]
fn an_error_ends_the_run_unless_failure_is_allowed() {
    let (project, commands) = (demo(""), "run -c 'function a:nope' -c 'say after'");
    project.dps(commands).exits(3).says("<arg:--command>:1").never_says("after");
    project
        .dps(&format!(
            "{commands} --allow-command-failure --assert diagnostic:RESOURCE_NOT_FOUND=1"
        ))
        .exits(0)
        .says("<Server> after");
}

#[test]
fn what_is_not_modelled_follows_the_mode() {
    let project = demo("");
    let run = |flags| project.dps(&format!("run -c 'locate biome plains' {flags}"));
    run("--assert unsupported=1").exits(0).says("warning unsupported");
    run("--unsupported silent").exits(0).never_says("warning");
    run("--unsupported error").exits(3).says("UNSUPPORTED_FEATURE");
    run("--unsupported ignore --strict").exits(3).says("UNSUPPORTED_FEATURE");
}

#[test]
fn missing_names_fail_only_when_asked() {
    let project = demo("");
    let dangling = "run --mcfunction-text 'a:b=function a:gone'";
    project.dps(&format!("{dangling} --resources")).exits(0).says("missing function a:gone");
    project.dps(&format!("{dangling} --fail-on-missing-resources")).exits(1).says("`a:gone`");
    project.dps("run -p pack -f demo:typo --strict").exits(3).says("unknown objective `m`");

    project.dps("run -p pack --strict").exits(0);
    let advancement = "{\"criteria\": {\"a\": {\"trigger\": \"tick\"}},\n\"rewards\": {\"function\": \"a:gone\"}}";
    project.write("pack/data/demo/advancement/a.json", advancement);
    project
        .dps("run -p pack --strict")
        .exits(1)
        .says("`a:gone`\n --> pack/data/demo/advancement/a.json:2");
}

#[test]
fn each_limit_ends_the_run_and_names_its_flag() {
    let project = demo("");
    for (limit, enough, work) in [
        ("max-commands", 2, "-c 'say a' -c 'say b'"),
        ("max-function-depth", 2, "-p pack -f demo:main"),
        ("max-ticks-per-run", 2, "--ticks 2"),
        ("max-output-events", 2, "-c 'say a' -c 'say b'"),
        ("max-snapshot-bytes", 100_000, "--snapshot"),
    ] {
        project.dps(&format!("run {work} --{limit} {enough}")).exits(0);
        project.dps(&format!("run {work} --{limit} 1")).exits(3).says("COMMAND_ERROR").says(limit);
    }
}

#[test]
fn coverage_has_thresholds_and_filters() {
    let project = demo("");
    let run = |flags| project.dps(&format!("run -p pack --load --coverage {flags}"));
    run("").exits(0).says("lines 1/6 (16.67%), functions 1/4 (25.00%)");
    run("--min-coverage 17").exits(1).says("line coverage: expected at least 17%");
    run("--min-function-coverage 26").exits(1).says("function coverage");
    run("--minimum-line-coverage 100 --coverage-include 'demo:l*'").exits(0);
    run("--minimum-function-coverage 50 --coverage-exclude 'demo:t???'").exits(0);
    run("--min-line-coverage 101").exits(2).says("from 0 to 100");
}

#[test]
fn the_seed_flag_wins_over_a_fixture_and_the_settings() {
    let project = demo("--- world.json\n{\"seed\": 5}\n--- dps.toml\nseed = 9\nversion = \"26.1\"");
    project.dps("run --assert world:seed=9").exits(0).says("version=26.1");
    project.dps("run --world world.json --assert world:seed=5").exits(0);
    project.dps("run --world world.json --seed -7 --assert world:seed=-7").exits(0);
    project.dps("run -v 1.20.4").exits(0).says("version=1.20.4");
    project.write("dps.toml", "sede = 1");
    project.dps("run").exits(2).says("dps.toml:1").says("did you mean `seed`?");
}
