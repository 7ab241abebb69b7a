//! Named steps, attachments, and what a failure attaches by itself.

use std::collections::BTreeMap;
use std::fs;

use dps::prelude::*;
use dps::record::{AttachmentKind, StepVerdict};

use super::{attached, failures, rewards, shown, steps};

#[dps_test(packs = "tests/e2e/evidence/pack")]
fn the_reward_command_grants_a_diamond(t: &mut Scenario) {
    t.step("Start with an empty inventory", |t| _ = t.load().ticks(1).me().reset());
    t.step("Request the reward", |t| _ = t.me().chat("/trigger reward"));
    t.step("Wait for the diamond", |t| _ = t.me().wait_for_item("diamond", "5s"));
    assert_eq!(
        steps(t),
        [
            "passed  Start with an empty inventory (1 tick)",
            "passed  Request the reward (0 ticks)",
            "passed  Wait for the diamond (1 tick)"
        ]
    );
    assert_eq!(t.artifacts().attachments, []);
}

#[dps_test(packs = "tests/e2e/evidence/pack")]
fn a_test_attaches_what_it_likes(t: &mut Scenario) {
    t.load().ticks(1).me().chat("/trigger reward").wait_for_item("diamond", "5s");
    let (inventory, screen) = (t.me().inventory(), t.me().screen());
    t.attach_json("inventory", inventory).attach_json("screen", screen);
    t.step("look", |t| {
        _ = t.attach_text("note", "as expected").attach_screenshot("reward", "Steve")
    });

    assert!(attached(t, "inventory").contains(r#""id": "minecraft:diamond""#));
    assert!(attached(t, "screen").contains("Enjoy your reward"));
    let picture = t.artifacts().attachment("reward").unwrap();
    assert_eq!((picture.kind, picture.step, picture.tick), (AttachmentKind::Svg, Some(0), 2));
    assert!(picture.body.contains("Enjoy your reward") && !picture.automatic);
}

#[dps_test(packs = "tests/e2e/evidence/pack")]
#[should_panic(expected = "timed out after 20 ticks")]
fn waits_for_the_wrong_item(t: &mut Scenario) {
    t.step("Join", |t| _ = t.load().ticks(1));
    t.step("Get the reward", |t| {
        t.step("Ask", |t| _ = t.me().chat("/trigger reward"));
        t.step("Wait for the <emerald>", |t| _ = t.me().wait_for_item("emerald", "1s"));
    });
    t.step("Clean up", |t| _ = t.me().clear_inventory());
}

#[test]
fn the_runner_gets_the_steps_and_a_file_for_each_attachment() {
    let output = shown("steps::waits_for_the_wrong_item");
    output.exits(0).says("    failed  Get the reward (20 ticks)\n      passed  Ask (0 ticks)\n");
    let file = |name| {
        let line = output.stdout.lines().find(|line| line.starts_with(&format!("attached {name}")));
        let (_, path) = line.unwrap().split_once("[[ATTACHMENT|").unwrap();
        fs::read_to_string(path.trim_end_matches("]]")).unwrap()
    };
    assert!(file("inventory of Steve").contains("minecraft:diamond"));
    assert!(file("screenshot of Steve").starts_with("<svg"));
    assert!(file("latest.log").contains("[to Steve] Enjoy your reward"));
}

#[test]
fn the_first_failure_is_captured_before_any_clean_up() {
    let mut t = rewards();
    t.me().chat("/trigger reward").ticks(1).assert_carries("emerald", 1);
    t.me().clear_inventory().ticks(5).assert_carries("diamond", 1);

    assert_eq!(failures(&mut t).len(), 2);
    assert!(attached(&mut t, "inventory of Steve").contains("minecraft:diamond"));
    let all = t.artifacts().attachments.iter();
    let made: Vec<_> = all.map(|it| (it.name.as_str(), it.tick, it.automatic)).collect();
    let names = ["screenshot of Steve", "inventory of Steve", "screen of Steve", "latest.log"];
    assert_eq!(made, names.map(|name| (name, 2, true)));
}

#[test]
fn the_log_has_steps_chat_and_failed_commands() {
    let mut t = rewards();
    t.me().chat("/trigger reward").sleep("1m").chat("hello");
    t.command("execute as Steve run function reward:purchase").assert_score("#paid", "count", 1);
    t.report();
    insta::assert_snapshot!(attached(&mut t, "latest.log"));
}

#[test]
fn a_long_log_keeps_its_end() {
    let mut t = Scenario::empty();
    let log = t.commands(&"say again\n".repeat(300)).command("say last").game_log();
    assert!(
        log.starts_with("... 103 earlier lines\n") && log.ends_with("[Server] last\n"),
        "{log}"
    );
}

#[test]
fn a_panic_fails_its_step_and_is_captured() {
    let mut t = rewards();
    let step = std::panic::AssertUnwindSafe(|| t.step("count", |_| panic!("one too few")));
    assert!(std::panic::catch_unwind(step).is_err());
    let step = &t.artifacts().steps[0];
    assert_eq!((step.verdict, step.message.as_deref()), (StepVerdict::Failed, Some("one too few")));
    assert!(attached(&mut t, "latest.log").ends_with("ERROR]: one too few\n"));
}

#[test]
fn a_failed_capture_does_not_replace_the_failure() {
    let mut t = rewards();
    t.assert_score("#loads", "count", 2).me().leave();
    t.attach_json("keys that JSON lacks", BTreeMap::from([([1], 2)]))
        .attach_screenshot("gone", "Steve");

    assert_eq!(failures(&mut t), ["score #loads count: expected 2, found 1"]);
    assert!(attached(&mut t, "keys that JSON lacks").starts_with("could not be captured: "));
    assert!(attached(&mut t, "gone").starts_with("could not be captured: "));
}
