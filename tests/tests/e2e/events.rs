//! Player events, and players who come back. Expected results are model-labelled.

use dps::internal::game::Game;
use dps::internal::pack::{Sources, load};
use dps::internal::sim::event::{EventTrace, apply};
use dps::internal::sim::server_source;
use dps::internal::vm::{Machine, Vm};

use crate::support::Project;

const PACK: &str = r#"
--- pack.mcmeta
--- data/demo/advancement/snack.json
{"criteria": {"apple": {"trigger": "consume_item", "conditions": {"item": {"items": "apple"}}}},
 "rewards": {"function": "demo:reward"}}
--- data/demo/advancement/hunter.json
{"criteria": {"pig": {"trigger": "player_killed_entity", "conditions": {"entity": {"entity_type": "pig"}}}}}
--- data/demo/function/reward.mcfunction
tag @s add rewarded
"#;

fn with_vm(test: impl FnOnce(&mut Vm<'_>)) {
    let project = Project::new(PACK);
    let sources = Sources { packs: vec![project.path().to_owned()], ..Sources::default() };
    let loaded = load(Game::default_release(), &sources).unwrap();
    let (mut world, mut machine) = (loaded.new_world(0), Machine::default());
    let program = &*loaded.program;
    test(&mut Vm { program, world: &mut world, machine: &mut machine, observer: None });
}

fn event(vm: &mut Vm<'_>, text: &str) -> EventTrace {
    apply(vm, &format!("player Alex {text}").parse().unwrap()).unwrap()
}

fn succeeds(vm: &mut Vm<'_>, text: &str) -> bool {
    let (command, source) = (vm.program.parse(text, 4).unwrap(), server_source(vm.world));
    vm.run_command(&command, text, &source).unwrap().results.iter().any(Option::is_some)
}

#[test]
fn a_trace_tells_what_was_met_and_why_not() {
    with_vm(|vm| {
        let missed = event(vm, "item_consumed bread");
        assert!(missed.success && missed.advancements.is_empty());
        assert!(missed.advancement_failures[0].reason.contains("item"), "{missed:?}");

        let met = event(vm, "item-consumed apple");
        assert_eq!(met.advancements[0].id, "demo:snack");
        assert!(met.advancements[0].completed);
        assert!(succeeds(vm, "execute if entity @a[name=Alex,tag=rewarded]"));
    });
}

#[test]
fn an_entity_named_by_type_is_tested_and_leaves_no_trace() {
    with_vm(|vm| {
        assert!(event(vm, "killed_entity cow").advancements.is_empty());
        assert_eq!(event(vm, "killed_entity pig").advancements.len(), 1);
        assert!(succeeds(vm, "execute unless entity @e[type=!player]"));
    });
}

#[test]
fn an_event_that_makes_no_sense_says_why() {
    with_vm(|vm| {
        assert!(event(vm, "item_used aple").error_message.unwrap().contains("apple"));
        succeeds(vm, "summon marker 0 0 0");
        assert!(!event(vm, "entity_interacted @n[type=marker]").success);
        assert!(event(vm, "something_else").success);
    });
}

#[test]
fn a_player_comes_back_as_they_left() {
    with_vm(|vm| {
        event(vm, "item_picked_up emerald");
        event(vm, "damage fall 3");
        succeeds(vm, "tag Alex add regular");
        assert!(succeeds(vm, "kick Alex"));
        assert!(succeeds(vm, "execute unless entity @a"));
        event(vm, "tick");
        let is_back = "execute if items entity @a[tag=regular,nbt={Health:17f}] hotbar.0 emerald";
        assert!(succeeds(vm, is_back));
    });
}
