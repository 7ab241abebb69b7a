//! Transactions, checkpoints and event streams.

use dps::Action;
use dps::prelude::*;

use super::{attached, failures, rewards};

const DISPLAY: [i32; 3] = [0, 100, 0];

#[dps_test]
fn the_display_fixture_is_placed(t: &mut Scenario) {
    t.transaction("older").command("say before").run();
    t.transaction_events().drain();

    let result = t.transaction("display").set_block(DISPLAY, "diamond_block").run();
    let events = t.transaction_events().drain();
    t.attach_json("result", &result).attach_json("events", &events);

    assert!(result.ok && result.diff.iter().all(|change| change.path.starts_with("/blocks")));
    assert!(attached(t, "result").contains("minecraft:diamond_block"));
    assert_eq!((events, t.transaction_events().drain()), (vec![result], Vec::new()));
    t.assert_block(block(DISPLAY).id("diamond_block"));
}

#[test]
fn a_failed_transaction_leaves_nothing() {
    let mut t = rewards();
    let (before, outputs) = (t.snapshot(), t.outputs().len());
    let edits = t.transaction("half").set_block(DISPLAY, "stone").command("say half way");
    let result = edits.apply(Step::ticks(5)).command("scoreboard players set A gone 1").run();

    assert_eq!((result.ok, result.diff.len()), (false, 0));
    assert_eq!((t.snapshot(), t.outputs().len()), (before, outputs));
    assert_eq!(failures(&mut t), ["transaction `half` was undone: unknown objective `gone`"]);
    assert_eq!(t.command("say after").outputs().len(), outputs + 1);
}

#[test]
fn a_failure_that_is_tried_is_only_a_result() {
    let result = rewards().transaction("try").set_block(DISPLAY, "stoen").try_run();
    assert!(result.error.unwrap().contains("did you mean `minecraft:stone`"));
}

#[test]
fn what_cannot_be_undone_is_refused() {
    let mut t = rewards();
    let spy = Action::Spy("reward:grant".to_owned()).into();
    assert!(!t.transaction("t").set_block(DISPLAY, "stone").apply(spy).run().ok);
    t.assert_block(block(DISPLAY).id("air"));
    assert_eq!(
        failures(&mut t),
        ["transaction `t`: a `spy` step cannot be undone; take it outside"]
    );
}

#[test]
fn a_rollback_restores_state_time_and_chance() {
    let mut t = rewards();
    let play = |t: &mut Scenario| {
        t.me().chat("/trigger reward").ticks(3);
        t.command("execute store result score #roll count run random value 1..1000000").snapshot()
    };
    let first = play(t.checkpoint("start"));
    t.rollback("start").me().assert_carries("diamond", 0).assert_not_received("Enjoy");
    assert_eq!(play(&mut t), first);
    assert_eq!(play(t.rollback("start")), first);
    assert_eq!(t.game_log().matches("Enjoy your reward").count(), 3);
    assert_eq!(
        failures(t.rollback("stat")),
        ["there is no checkpoint `stat`; did you mean `start`?"]
    );
}

#[test]
fn a_failure_after_a_rollback_names_the_right_writer() {
    let mut t = rewards();
    t.checkpoint("start").command("scoreboard players set A count 1").rollback("start");
    let report =
        t.command("scoreboard players set A count 2").assert_score("A", "count", 3).report();
    assert!(report.failures[0].notes[0].ends_with("set A count 2"), "{report}");
}

#[test]
fn each_stream_gives_a_record_once() {
    let mut t = rewards();
    t.spy("reward:grant");
    for round in 1..=2 {
        t.me().chat("/trigger reward").ticks(1);
        t.event(PlayerEvent::new("Steve", EventType::ItemUsed).item("bow"));
        assert_eq!(t.call_events().peek().len(), 1);
        assert_eq!(t.call_events().drain()[0].tick, round);
        assert_eq!(t.player_events().drain().len(), 1);
        let outputs = t.output_events().drain();
        assert_eq!(outputs.iter().filter(|it| it.text == "Enjoy your reward").count(), 1);
    }
    t.assert_output(output().text("Enjoy your reward").count(2));
    assert_eq!(t.reset().command("say anew").output_events().drain().len(), 1);
}
