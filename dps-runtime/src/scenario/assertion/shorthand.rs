//! The functions that start each builder of [`expect`](crate::expect).

use super::*;
use crate::scenario::choices::EquipmentSlot;

macro_rules! starters {
    ($($function:ident($($argument:ident: $type:ty),*) -> $builder:ident;)*) => {$(
        #[doc = concat!("Starts an [`expect::", stringify!($builder), "`](", stringify!($builder), ").")]
        #[track_caller]
        pub fn $function($($argument: $type),*) -> $builder {
            $builder::new($($argument),*)
        }
    )*};
}

starters! {
    advancement(player: &str, id: &str) -> Advancement;
    any_entity() -> Entity;
    attribute(id: &str) -> Attribute;
    block(pos: [i32; 3]) -> Block;
    bossbar(id: &str) -> Bossbar;
    budget() -> Budget;
    carried(player: &str, id: &str) -> Carried;
    called(spy: impl Into<crate::scenario::Spy>) -> Called;
    diagnostic() -> Diagnostic;
    diff() -> Diff;
    display(slot: impl Into<String>) -> Display;
    distribution(frequency: f64) -> Distribution;
    effect(id: &str) -> Effect;
    equipment(slot: impl Into<EquipmentSlot>) -> Equipment;
    event_trace() -> EventTrace;
    forced_chunk(x: i32, z: i32) -> ForcedChunk;
    gamerule(name: &str) -> Gamerule;
    item(player: &str) -> Item;
    loot(table: &str) -> Loot;
    objective(name: &str) -> Objective;
    output() -> Output;
    player(name: &str) -> Player;
    predicate(id: &str) -> Predicate;
    random_sequence(name: &str) -> RandomSequence;
    received(player: &str, text: impl Into<crate::scenario::screen::Pattern>) -> Received;
    scheduled(id: &str) -> Scheduled;
    score(target: &str, objective: &str) -> Score;
    screen(player: &str) -> Screen;
    segment() -> Segment;
    storage(id: &str) -> Storage;
    team(name: &str) -> Team;
    trace() -> Trace;
    world() -> World;
}

/// Starts an [`expect::Entity`](Entity) of one type.
pub fn entity(kind: &str) -> Entity {
    Entity::new().kind(kind)
}

/// Starts a test of one path in an entity's, a block's or an item's NBT.
pub fn path(path: &str) -> DataCheck {
    DataCheck::new().path(path)
}

/// Starts a test of one path in the snapshot of the world.
pub fn state(path: &str) -> Snapshot {
    Snapshot::new().path(path)
}
