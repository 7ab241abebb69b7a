//! The `assert_*` methods. Each is [`Scenario::assert`] with one kind of builder.

use super::Scenario;
use crate::scenario::assertion::shorthand::*;
use crate::scenario::assertion::{self as expect, Expected};
use crate::scenario::choices::InputDevice;
use crate::scenario::input::{Bounds, Scalar};

macro_rules! assertions {
    ($($(#[doc = $doc:literal])+ $method:ident($($argument:ident: $type:ty),*) => $assertion:expr;)*) => {
        impl Scenario {$(
            $(#[doc = $doc])+
            #[track_caller]
            pub fn $method(&mut self, $($argument: $type),*) -> &mut Self {
                self.assert($assertion)
            }
        )*}
    };
}

assertions! {
    /// A score is a number, or within a range such as `1..=3` or `10..`. An unset score reads as 0.
    assert_score(target: &str, objective: &str, expected: impl Into<Bounds>) => score(target, objective).equals(expected);
    /// A score is `minimum` or more.
    assert_score_at_least(target: &str, objective: &str, minimum: i32) => score(target, objective).equals(minimum..);
    /// A score is `maximum` or less.
    assert_score_at_most(target: &str, objective: &str, maximum: i32) => score(target, objective).equals(..=maximum);
    /// A score is within a range.
    assert_score_range(target: &str, objective: &str, range: impl Into<Bounds>) => score(target, objective).equals(range);
    /// An objective has these settings: `objective("kills").criteria("playerKillCount")`.
    assert_scoreboard_objective(expected: expect::Objective) => expected;
    /// A display slot shows an objective.
    assert_scoreboard_display(slot: impl Into<String>, objective: &str) => display(slot).objective(objective);

    /// A path in a storage holds a value: SNBT such as `"1b"`, whose types must match, or a number, a `bool` or JSON.
    assert_storage_equals(id: &str, path: &str, expected: impl Into<Expected>) => storage(id).path(path).equals(expected);
    /// A path in a storage holds something. `""` is the whole storage.
    assert_storage_exists(id: &str, path: &str) => storage(id).path(path).exists(true);
    /// A path in a storage holds nothing. `""` is the whole storage.
    assert_storage_missing(id: &str, path: &str) => storage(id).path(path).missing(true);

    /// The world has these settings: `world().weather(Weather::Rain).game_time(20)`.
    assert_world(expected: expect::World) => expected;
    /// A random sequence started from a seed.
    assert_random_sequence(name: &str, seed: i64) => random_sequence(name).state(seed);
    /// A chunk of the Overworld is force-loaded.
    assert_forced_chunk(x: i32, z: i32) => forced_chunk(x, z);
    /// A game rule, by its name in any release, has a value.
    assert_gamerule(name: &str, value: impl Into<Scalar>) => gamerule(name).value(value);
    /// A function waits for a later tick: `scheduled("demo:later").due_tick(5)`.
    assert_scheduled_function(expected: expect::Scheduled) => expected;
    /// A position holds a block: `block([0, 64, 0]).id("oak_log").property("axis", "x")`.
    assert_block(expected: expect::Block) => expected;
    /// A team has these members and settings: `team("red").member("Alex")`.
    assert_team(expected: expect::Team) => expected;
    /// A boss bar has these settings: `bossbar("demo:bar").value(3)`.
    assert_bossbar(expected: expect::Bossbar) => expected;

    /// Such an entity exists: `entity("pig").tag("marked").count(1)`.
    assert_entity(expected: expect::Entity) => expected;
    /// One of these entities holds or wears something.
    assert_entity_equipment(entities: expect::Entity, expected: expect::Equipment) => entities.equipment(expected);
    /// One of these entities has an effect.
    assert_entity_effect(entities: expect::Entity, expected: expect::Effect) => entities.effect(expected);
    /// One of these entities has an attribute with a base value.
    assert_entity_attribute(entities: expect::Entity, expected: expect::Attribute) => entities.attribute(expected);
    /// There are this many such entities: a number or a range.
    assert_entity_count(entities: expect::Entity, count: impl Into<Bounds>) => entities.count(count);
    /// There are `minimum` such entities or more.
    assert_entity_count_at_least(entities: expect::Entity, minimum: i32) => entities.count(minimum..);
    /// There are `maximum` such entities or fewer.
    assert_entity_count_at_most(entities: expect::Entity, maximum: i32) => entities.count(..=maximum);
    /// The number of such entities is within a range.
    assert_entity_count_range(entities: expect::Entity, range: impl Into<Bounds>) => entities.count(range);

    /// A player is in this state: `player("Alex").game_mode("creative").health(20)`.
    assert_player(expected: expect::Player) => expected;
    /// A player has this total of experience points.
    assert_player_xp(name: &str, points: impl Into<Bounds>) => player(name).xp(points);
    /// A player has this experience level.
    assert_player_xp_levels(name: &str, levels: impl Into<Bounds>) => player(name).xp_levels(levels);
    /// A player's latest input was this.
    assert_player_last_input(name: &str, device: impl Into<InputDevice>, code: &str, action: impl Into<String>) =>
        player(name).last_input(expect::Input::new().device(device).code(code).action(action));
    /// A player has such a stack: `item("Alex").id("emerald").count(5)`.
    assert_item(expected: expect::Item) => expected;
    /// A player has completed an advancement, or has not.
    assert_advancement_done(name: &str, id: &str, done: bool) => advancement(name, id).done(done);
    /// A predicate gives a result: `predicate("demo:is_night").player("Alex").equals(false)`.
    assert_predicate(expected: expect::Predicate) => expected;
    /// A fresh roll of a loot table gives this: `loot("demo:gift").item("diamond")`.
    assert_loot(expected: expect::Loot) => expected;
    /// Something comes of a function or a loot table this often: `distribution(0.1).table("demo:gift").item("diamond")`.
    assert_distribution(expected: expect::Distribution) => expected;
    /// No tick so far, or no call of a function, has cost more than this: `budget().commands(200).nbt_accesses(0)`.
    assert_budget(expected: expect::Budget) => expected;

    /// The text of some output contains `text`.
    assert_output_contains(text: &str) => output().contains(text);
    /// There is such an output: `output().command("say").raw_text("hello").count(1)`.
    assert_output(expected: expect::Output) => expected;
    /// Such a line ran: `trace().root("give").success(true)`.
    assert_trace(expected: expect::Trace) => expected;
    /// There was such a player event: `event_trace().player("Alex").advancement("demo:first")`.
    assert_player_event_trace(expected: expect::EventTrace) => expected;
    /// The state has changed in this way since the start: `diff().path("/scores/coins/Alex").after(5)`.
    assert_snapshot_diff(expected: expect::Diff) => expected;
}
