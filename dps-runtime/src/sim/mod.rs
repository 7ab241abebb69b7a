//! The passing of time.

mod command_block;
#[warn(missing_docs)]
pub mod event;
mod variation;

use crate::game::Gamerule;
use crate::id::{Id, id};
use crate::logic::{Context, action, block, entity};
use crate::vm::{Event, Fault, Vm};
use crate::world::World;
use crate::world::schedule::Callee;
use crate::world::source::Source;
pub use variation::{BYSTANDER, Leftover, Variation};

/// Where the server's own functions run: at the corner of the spawn block, with no entity.
pub fn server_source(world: &World) -> Source {
    Source::at(world.level.spawn_dimension, world.level.spawn.corner())
}

pub fn load(vm: &mut Vm<'_>) -> Result<(), Fault> {
    run_tag(vm, id!("load"))
}

/// One server tick.
pub fn tick(vm: &mut Vm<'_>) -> Result<(), Fault> {
    if vm.observer.is_none() {
        return tick_parts(vm);
    }
    vm.notify(&Source::origin(), || Event::TickStart);
    tick_parts(vm).inspect(|()| vm.notify(&Source::origin(), || Event::TickEnd))
}

/// In the game's order.
fn tick_parts(vm: &mut Vm<'_>) -> Result<(), Fault> {
    let vm = &mut vm.with_enabled_packs();
    let level = vm.world.level.edit();
    let is_running = level.ticking.advance();
    if std::mem::take(&mut level.server.is_reloading) {
        load(vm)?;
    }
    if !is_running {
        return step(vm, tick_frozen_players);
    }
    run_tag(vm, id!("tick"))?;
    advance_clocks(vm.world);
    pause(vm);
    run_schedule(vm)?;
    command_block::tick(vm)?;
    step(vm, entity::tick)?;
    step(vm, block::tick_block_entities)
}

fn advance_clocks(world: &mut World) {
    let is_on = |rule| world.rules.is_on(rule);
    world.level.edit().tick(is_on(Gamerule::AdvanceTime), is_on(Gamerule::AdvanceWeather));
    world.time += 1;
}

/// `tick freeze` stops everything but the players.
fn tick_frozen_players(cx: &mut Context<'_>) {
    for player in cx.world.entities.players().to_vec() {
        action::tick_living(cx, player);
    }
}

/// Runs a part of the tick, and then the rewards that it earned.
fn step(vm: &mut Vm<'_>, part: impl FnOnce(&mut Context<'_>)) -> Result<(), Fault> {
    part(&mut vm.context(&Source::origin()));
    pause(vm);
    vm.settle()
}

/// Tells an observer that the latest changes were no command's.
fn pause(vm: &mut Vm<'_>) {
    vm.notify(&Source::origin(), || Event::Pause);
}

/// Each function is a chain of its own.
fn run_tag(vm: &mut Vm<'_>, tag: Id) -> Result<(), Fault> {
    let program = vm.program;
    program
        .tagged(tag)
        .try_for_each(|function| vm.run_function(function, &server_source(vm.world)).map(drop))
}

fn run_schedule(vm: &mut Vm<'_>) -> Result<(), Fault> {
    while vm.world.schedule.has_due(vm.world.time) {
        match vm.world.schedule.edit().pop_due(vm.world.time) {
            Some(Callee::Tag(tag)) => run_tag(vm, tag)?,
            Some(function) => drop(vm.call(function, None, &server_source(vm.world))?),
            None => break,
        }
    }
    Ok(())
}
