//! `cargo dps debug`

use std::fs::File;
use std::process::Command;

use dps::prelude::*;

use crate::support::{Output, Project, cargo_dps, own_test};

fn shop() -> Project {
    Project::pack(
        r#"--- data/minecraft/tags/function/load.json
        {"values": ["shop:load"]}
        --- data/shop/function/load.mcfunction
        scoreboard objectives add coins dummy
        --- data/shop/function/buy.mcfunction
        # The price is 10.
        execute positioned 1 2 3 run function shop:pay {price:11}
        data modify storage shop:log sold append value "sword"
        --- data/shop/function/pay.mcfunction
        $scoreboard players remove @s coins $(price)
        say paid
        --- data/shop/test/buy.mcfunction
        # @dummy
        scoreboard players set @s coins 15
        function shop:buy
        await delay 2t
        assert score @s coins matches 5
        --- data/shop/test/waits.mcfunction
        # @timeout 5
        await data storage shop:log sold
        --- buy.dps.json
        {"packs": ["."],
         "steps": [{"load": true}, {"command": "execute as Steve run function shop:buy"}],
         "assertions": [{"score": {"target": "Steve", "objective": "coins", "equals": -10}}]}"#,
    )
}

fn typing(project: &Project, command: &mut Command, lines: &[&str]) -> Output {
    project.write("typed.txt", lines.join("\n") + "\n");
    Output::of(command.stdin(File::open(project.path().join("typed.txt")).unwrap()))
}

fn debug(project: &Project, arguments: &str, lines: &[&str]) -> Output {
    typing(project, cargo_dps(project.path()).arg("debug").args(arguments.split(' ')), lines)
}

/// The number of each command at which the debugger stood.
fn stops(output: &Output) -> Vec<u32> {
    let after = output.stdout.split("before command ").skip(1);
    after.map(|text| text.split(' ').next().unwrap().parse().unwrap()).collect()
}

#[test]
fn it_goes_back_from_the_failure_to_the_line_that_wrote_the_value() {
    let lines = [
        "back continue",
        "stack",
        "source",
        "scoreboard players get @s coins",
        "next",
        "inspect scores",
    ];
    insta::assert_snapshot!(debug(&shop(), "shop:buy", &lines).exits(0).text());
}

#[test]
fn it_steps_in_over_and_out_in_both_directions() {
    let lines =
        ["delete", "start", "s", "s", "n", "bn", "s", "s", "o", "bs", "bo", "back out", "failure"];
    assert_eq!(stops(&debug(&shop(), "shop:buy", &lines)), [9, 1, 2, 3, 8, 3, 4, 5, 7, 6, 4, 3, 9]);
}

#[test]
fn breakpoints_and_watches_stop_it() {
    let marks = [
        "delete 1",
        "break shop:pay",
        "break buy.mcfunction:4",
        "watch data storage shop:log sold",
    ];
    let output = debug(&shop(), "shop:buy", &[&marks[..], &["start", "c", "c", "c", "c"]].concat());
    assert_eq!(stops(&output), [9, 1, 5, 7, 8]);
    output.says(r#"this line changes data storage shop:log sold from `no `sold`` to `["sword"]`"#);
    output.says("tick 2, at the end");
    assert_eq!(stops(&debug(&shop(), "shop:buy", &["delete", "b tick 0", "bc"])), [9, 2]);
}

#[test]
fn what_is_typed_changes_only_the_pause() {
    let get = "scoreboard players get @s coins";
    let output =
        debug(&shop(), "shop:buy", &["scoreboard players set @s coins 77", get, "failure", get]);
    let results: Vec<_> = output.stdout.lines().filter(|it| it.starts_with("result")).collect();
    assert_eq!(results, ["result: 77", "result: 77", "result: 4"]);
}

#[test]
fn a_wait_that_timed_out_stops_at_the_end() {
    debug(&shop(), "shop:waits", &[]).exits(0).says("tick 5, at the end");
}

#[test]
fn it_takes_a_manifest_and_the_arguments_that_a_failure_gives() {
    let output = debug(&shop(), ". --version 26.2 --exact buy.dps.json", &["bc"]);
    output
        .exits(0)
        .says("expected -10, found -11")
        .says("pay.mcfunction:1")
        .says("as Steve at 1.5 2 3.5");
}

#[test]
fn mistakes_are_told() {
    let project = shop();
    debug(&project, "shop:by", &[]).exits(2).says("did you mean `shop:buy`?");
    debug(&project, "shop:buy --version 26.1,26.2", &[])
        .exits(2)
        .says("shop:buy@26.1, shop:buy@26.2");
    let output = debug(
        &project,
        "shop:buy",
        &["break shop:pay:9", "watch it", "delete 7", "sya hi", "back up"],
    );
    output.exits(0).says("runs no command at `shop:pay:9`").says("write `watch score");
    output.says("there is no mark `7`").says("error: unknown command").says("write `back` with");
}

#[dps_test(function = "scoreboard objectives add n dummy\nscoreboard players set #a n 2")]
#[should_panic(expected = "step through it: cargo dps debug debug::a_rust_test_that_fails")]
fn a_rust_test_that_fails(t: &mut Scenario) {
    t.run().assert_score("#a", "n", 3).command("scoreboard players set #a n 9");
}

#[test]
fn a_rust_test_opens_the_debugger_on_request() {
    let mut test = own_test("debug::a_rust_test_that_fails");
    test.arg("--nocapture").env("DPS_DEBUG", "1");
    let output =
        typing(&Project::new(""), &mut test, &["scoreboard players get #a n", "bc", "exit"]);
    output.exits(0).says("result: 2").says("changes what was asserted from `no score` to `2`");
}
