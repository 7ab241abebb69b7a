//! `concurrency = N`.

use std::collections::BTreeSet;

use dps::prelude::*;
use dps::{Action, Wait};

use super::{failures, runner, steps};
use crate::support::Output;

#[dps_test(packs = "tests/e2e/evidence/pack", concurrency = 3)]
fn copies_share_the_world_and_its_ticks(t: &mut Scenario) {
    t.load().ticks(1);
    t.me().chat("/trigger reward").wait_for_item("diamond", "1s").assert_carries("diamond", 1);
    t.assert_score("#loads", "count", 1)
        .assert_world(world().game_time(2))
        .assert_entity_count(entity("player"), 3);
}

/// Who spoke, in order.
fn speakers(seed: i64) -> Vec<String> {
    let mut t = Setup::new().seed(seed).start();
    t.concurrently(3, |t| {
        t.me().chat("one").chat("two");
    });
    let chat = t.matching_outputs(output().command("chat"));
    chat.iter().map(|output| output.text.clone()).collect()
}

#[test]
fn the_seed_decides_the_order() {
    let orders: BTreeSet<_> = (0..8).map(speakers).collect();
    assert!(orders.len() > 4 && orders.iter().all(|order| order.len() == 6), "{orders:?}");
    assert!(orders.iter().any(|order| order[1].ends_with("one")), "never interleaved: {orders:?}");
    assert_eq!(speakers(5), speakers(5));
}

#[test]
fn each_copy_wakes_at_its_own_tick() {
    let mut t = Scenario::empty();
    t.concurrently(3, |t| {
        let wake = t.my_name().len() as u32 + u32::from(t.my_name().ends_with('3')) * 10;
        t.ticks(wake).assert_world(world().game_time(i64::from(wake)));
    });
    let mut steps = steps(&mut t);
    steps.sort();
    assert_eq!(
        steps,
        [
            "passed  copy 1 (Steve) (5 ticks)",
            "passed  copy 2 (Steve2) (6 ticks)",
            "passed  copy 3 (Steve3) (16 ticks)"
        ]
    );
}

#[test]
fn a_wait_step_lets_the_others_act() {
    Scenario::empty().concurrently(2, |t| {
        if t.my_name() == "Steve" {
            t.apply(Action::Wait(Box::new(Wait::new(entity("pig")))).into());
        } else {
            t.apply(Action::Sleep("1s".into()).into()).command("summon pig");
        }
        t.assert_world(world().game_time(20..=21));
    });
}

#[test]
fn a_panic_fails_only_its_copy() {
    let mut t = Scenario::empty();
    t.concurrently(2, |t| {
        assert!(t.ticks(1).my_name() == "Steve", "a stranger");
        t.ticks(1).command("summon pig");
    });
    assert_eq!(failures(t.assert_entity(entity("pig"))), ["copy 2 (Steve2): a stranger"]);
}

#[test]
fn copies_have_no_copies() {
    let mut t = Scenario::empty();
    t.concurrently(1, |t| _ = t.concurrently(2, |_| {})).concurrently(0, |_| {});
    let failures = failures(&mut t);
    assert_eq!(failures.iter().filter(|it| it.contains("runs as 1 to 1000 copies")).count(), 2);
}

/// The failures of the race, up to the paths of the attachments.
fn race(seed: &str) -> String {
    let output = Output::of(runner("prize::three_players_do").env("DPS_SEED", seed));
    let text = &output.exits(0).stdout;
    text[text.find("3 failures").unwrap()..text.find("attached").unwrap()].to_owned()
}

#[test]
fn the_race_repeats_from_its_printed_seed() {
    let first = race("41");
    let (_, printed) = first.split_once("DPS_SEED=").unwrap();
    assert_eq!(race(printed.split_whitespace().next().unwrap()), first);
    assert!(first.contains("award.mcfunction:1"), "{first}");
    assert_ne!(race("42").replace("42", "41"), first);
}

#[test]
fn the_fixed_function_has_one_winner_in_any_order() {
    let winner = |seed| {
        let mut t = Setup::new().pack("../examples/prize").seed(seed).start();
        let award = t.spy("prize:award");
        t.concurrently(3, |t| _ = t.load().ticks(1).me().chat("/trigger claim").ticks(1));
        t.assert_called(&award, 1).calls(&award)[0].executor.clone()
    };
    assert!((0..20).map(winner).all(|name| name.starts_with("Steve")));
}
