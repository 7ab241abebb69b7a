//! The passing of time.

pub mod event;

use crate::id::{Id, id};
use crate::vm::{Event, Fault, Vm};
use crate::world::World;
use crate::world::schedule::Callee;
use crate::world::source::Source;

/// Where the server's own functions run: at the corner of the spawn block, with no entity.
pub fn server_source(world: &World) -> Source {
    Source::at(id!("overworld"), world.level.spawn.corner())
}

pub fn load(vm: &mut Vm<'_>) -> Result<(), Fault> {
    run_tag(vm, id!("load"))
}

/// One server tick, in the game's order.
pub fn tick(vm: &mut Vm<'_>) -> Result<(), Fault> {
    run_tag(vm, id!("tick"))?;
    vm.world.time += 1;
    run_schedule(vm)?;
    vm.notify(&Source::origin(), || Event::Pause);
    Ok(())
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
