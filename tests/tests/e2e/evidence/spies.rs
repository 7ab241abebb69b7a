//! Spies and mocks.

use dps::ErrorCode;
use dps::prelude::*;
use serde_json::json;

use super::{attached, failures, rewards};

const PURCHASE: &str = "execute as Steve run function reward:purchase";

#[dps_test(packs = "tests/e2e/evidence/pack")]
fn the_reward_command_reaches_the_reward_handler(t: &mut Scenario) {
    let grant = t.spy("reward:grant");
    t.load()
        .ticks(1)
        .me()
        .teleport([4, 70, 2])
        .chat("/trigger reward")
        .wait_for_item("diamond", "5s");
    t.assert_called(&grant, 1..);
    let calls = t.calls(&grant);
    t.attach_json("reward calls", calls).detach(&grant);

    assert_eq!(
        attached(t, "reward calls").parse::<serde_json::Value>().unwrap(),
        json!([{
            "function": "reward:grant", "tick": 1, "executor": "Steve",
            "position": {"x": 4.0, "y": 70.0, "z": 2.0},
            "arguments": {"count": 1, "item": "diamond"}, "result": 1, "failed": false,
            "caller": "reward:request",
            "place": "tests/e2e/evidence/pack/data/reward/function/request.mcfunction:2",
        }])
    );
}

#[test]
fn a_spy_sees_only_the_calls_while_it_is_attached() {
    let mut t = rewards();
    let ask = |t: &mut Scenario| _ = t.me().chat("/trigger reward").ticks(1);
    ask(&mut t);
    let first = t.spy("reward:grant");
    ask(&mut t);
    let second = t.assert_called(&first, 1).spy("reward:grant");
    ask(&mut t);
    ask(t.detach(&first));
    t.assert_called(&first, 2).assert_called(&second, 2).assert(called("reward:grant").count(3));
}

#[test]
fn a_wrong_call_lists_those_that_were_made() {
    let mut t = rewards();
    let grant = t.spy("reward:grant");
    t.me().chat("/trigger reward").ticks(1);
    t.assert(called(&grant).caller("reward:request").argument(path("item").equals("'diamond'")));
    t.assert_called(&grant, 2).assert(called(&grant).executor("Alex").result(1));
    let shown = |it: &dps::Error| format!("{}\n{}\n", it.message, it.notes.join("\n"));
    insta::assert_snapshot!(t.report().failures.iter().map(shown).collect::<String>());
}

#[test]
fn a_spy_on_nothing_is_a_set_up_error_and_no_proof() {
    let mut t = rewards();
    let spy = t.spy("reward:grand");
    let report = t.assert_called(&spy, 0).assert_called(&spy, 1).report();
    let [failure] = &report.failures[..] else { panic!("{report}") };
    assert_eq!(failure.code, ErrorCode::InputFormat);
    assert_eq!(
        failure.message,
        "cannot spy on `reward:grand`, which is not a loaded function; did you mean `reward:grant`?"
    );
}

#[test]
fn every_call_of_a_loop_is_seen_with_its_result() {
    let body = "execute if score #n n matches 3.. run return 7\n\
        scoreboard players add #n n 1\nreturn run function a:loop";
    let mut t = Setup::new().function("a:loop", body).start();
    let spy = t.command("scoreboard objectives add n dummy").spy("a:loop");
    let results: Vec<_> = t.run().calls(&spy).iter().map(|it| (it.caller, it.result)).collect();
    let inner = (Some("a:loop"), Some(7));
    assert_eq!(results, [(None, Some(7)), inner, inner, inner]);
}

#[test]
fn a_mock_stands_in_for_a_missing_dependency() {
    let mut t = rewards();
    let withdraw = t.mock("bank:withdraw", "$return $(amount)").spy("bank:withdraw");
    t.command(PURCHASE).me().assert_carries("emerald", 1);
    t.mock("bank:withdraw", "return fail").command(PURCHASE).me().assert_carries("emerald", 1);
    t.assert(called(&withdraw).argument(path("amount").equals(5)).count(2))
        .assert(called(&withdraw).result(5).count(1))
        .assert(called(&withdraw).failed(true).count(1));
    t.unmock("bank:withdraw").command(PURCHASE).assert_called(&withdraw, 2);
}

#[test]
fn a_mock_replaces_a_function_for_one_test_until_it_ends() {
    let mut t = rewards();
    let ask = |t: &mut Scenario| _ = t.me().chat("/trigger reward").ticks(1);
    ask(&mut t);
    ask(t.mock("reward:grant", "give @s dirt"));
    t.me().assert_carries("dirt", 1).assert_carries("diamond", 1);
    rewards().me().chat("/trigger reward").ticks(1).assert_carries("diamond", 1);
    ask(t.unmock("reward:grant"));
    t.me().assert_carries("dirt", 1).assert_carries("diamond", 2);
}

#[test]
fn mocks_reach_tags_schedules_and_macro_lines() {
    let mut t = Setup::new()
        .function("a:by_name", "$function $(id)")
        .function("a:real", "scoreboard players add #real n 1")
        .start();
    let by_name = "function a:by_name {id: 'a:real'}";
    t.command("scoreboard objectives add n dummy").command(by_name).command(by_name);
    t.command("schedule function a:real 1t").mock("a:real", "scoreboard players add #mock n 1");
    t.command(by_name).mock("#minecraft:tick", "scoreboard players add #tick n 1").ticks(2);
    t.unmock("#minecraft:tick").ticks(2);
    t.assert_score("#real", "n", 2).assert_score("#mock", "n", 2).assert_score("#tick", "n", 2);
}

#[test]
fn a_mock_covers_nothing_of_what_it_replaces() {
    let mut t = rewards();
    t.mock("reward:grant", "say a\nsay b\nsay c").me().chat("/trigger reward").ticks(1);
    let coverage = t.coverage();
    let grant = coverage.functions.iter().find(|it| it.id == "reward:grant").unwrap();
    assert_eq!(grant.covered_lines, 0);
}

#[test]
fn a_failure_names_the_line_of_the_mock_that_wrote_the_value() {
    let mut t = rewards();
    t.mock("reward:grant", "say a\nscoreboard players set @s count 9").me().chat("/trigger reward");
    let report = t.ticks(1).assert_score("Steve", "count", 1).report().to_string();
    assert!(report.contains("last written at tick 1 by <mock of reward:grant>:2"), "{report}");
}

#[test]
fn mistakes_with_mocks_are_explained() {
    let mut t = rewards();
    assert_eq!(failures(t.unmock("reward:grant")), ["`reward:grant` is not mocked"]);
    let report = t.mock("reward:grant", "say fine\ngiv @s dirt").report().to_string();
    assert!(report.contains("<mock of reward:grant>:2   giv @s dirt"), "{report}");
}
