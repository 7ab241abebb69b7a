//! The block ticks of a server tick, and the command blocks that they run.

use std::sync::Arc;

use crate::game::Gamerule;
use crate::id::name;
use crate::logic::block::command_block::{CommandBlock, Mode};
use crate::logic::block::{tick_block, tick_chunks};
use crate::nbt::{Nbt, Node, Str, compound};
use crate::vm::{Fault, Vm};
use crate::world::World;
use crate::world::block::{Direction, ScheduledTick};
use crate::world::source::{FUNCTION_LEVEL, Source};
use crate::world::text::Text;

/// Packs write commands into blocks as they run, so the cache starts afresh at this size.
const MAX_KNOWN_COMMANDS: usize = 4096;

/// Loads and unloads chunks, then runs the blocks that are due.
pub fn tick(vm: &mut Vm<'_>) -> Result<(), Fault> {
    tick_chunks(vm.world);
    for due @ ScheduledTick { dimension, pos, .. } in vm.world.blocks.take_due(vm.world.time) {
        if !vm.world.blocks.is_ticking(dimension, pos) {
            vm.world.blocks.schedule(due);
        } else if let Some(block) = CommandBlock::at(vm.world, dimension, pos) {
            tick_command_block(vm, block)?;
        } else {
            tick_block(&mut vm.context(&Source::at(dimension, pos.center())), dimension, pos);
        }
    }
    Ok(())
}

fn tick_command_block(vm: &mut Vm<'_>, block: CommandBlock) -> Result<(), Fault> {
    if block.mode == Mode::Chain {
        return Ok(());
    }
    let may_run = block.flag(vm.world, name!("conditionMet"));
    if block.mode == Mode::Repeating {
        block.check_condition(vm.world);
    }
    if may_run {
        run(vm, block)?;
        run_chain(vm, block)?;
    } else {
        set_success_count(vm.world, block, 0);
    }
    if block.mode == Mode::Repeating && block.is_active(vm.world) {
        block.schedule(vm.world);
    }
    Ok(())
}

fn run_chain(vm: &mut Vm<'_>, mut block: CommandBlock) -> Result<(), Fault> {
    for _ in 0..vm.world.rules.get(Gamerule::MaxCommandSequenceLength) {
        let Some(next) =
            block.neighbour(vm.world, block.facing).filter(|it| it.mode == Mode::Chain)
        else {
            break;
        };
        block = next;
        if !block.is_active(vm.world) {
            continue;
        }
        if !block.check_condition(vm.world) {
            set_success_count(vm.world, block, 0);
        } else if !run(vm, block)? {
            break;
        }
    }
    Ok(())
}

/// False if the block has already run in this tick.
fn run(vm: &mut Vm<'_>, block: CommandBlock) -> Result<bool, Fault> {
    let time = Nbt::Long(vm.world.time);
    let runs_once_a_tick = block.flag(vm.world, name!("UpdateLastExecution"));
    if runs_once_a_tick && block.get(vm.world, name!("LastExecution")) == Some(&time) {
        return Ok(false);
    }
    set_success_count(vm.world, block, 0);
    if let Some(Nbt::String(line)) = block.get(vm.world, name!("Command")).cloned()
        && !line.is_empty()
        && vm.world.rules.is_on(Gamerule::CommandBlocksWork)
    {
        let (successes, complaint) = run_line(vm, block, &line)?;
        set_success_count(vm.world, block, successes);
        let output =
            block.flag(vm.world, name!("TrackOutput")).then(|| last_output(vm.world, complaint));
        block.set(vm.world, name!("LastOutput"), output.flatten());
    }
    block.set(vm.world, name!("LastExecution"), runs_once_a_tick.then_some(time));
    Ok(true)
}

/// The number of successes, and why the command failed if it did.
fn run_line(
    vm: &mut Vm<'_>,
    block: CommandBlock,
    written: &Str,
) -> Result<(i32, Option<String>), Fault> {
    let line = written.strip_prefix('/').unwrap_or(written);
    let known = &mut vm.machine.block_commands;
    if known.len() > MAX_KNOWN_COMMANDS {
        known.clear();
    }
    let parse = || Arc::new(vm.program.parse(line, FUNCTION_LEVEL));
    let parsed = known.entry(written.clone()).or_insert_with(parse).clone();
    let command = match &*parsed {
        Ok(command) => command,
        Err(error) => return Ok((0, Some(error.to_string()))),
    };
    let mut source = Source::at(block.dimension, block.pos.center());
    source.rotation.yaw = match block.facing {
        Direction::South => 0.0,
        Direction::West => 90.0,
        Direction::North => 180.0,
        Direction::East | Direction::Up | Direction::Down => 270.0,
    };
    let report = vm.run_command(command, line, &source)?;
    Ok((
        report.results.iter().flatten().count() as i32,
        report.failure.map(|failure| failure.to_string()),
    ))
}

fn set_success_count(world: &mut World, block: CommandBlock, count: i32) {
    block.set(world, name!("SuccessCount"), Some(count.into()));
}

/// The game stamps it with the time of day on the server. Here that clock is game time, from midnight.
fn last_output(world: &World, complaint: Option<String>) -> Option<Nbt> {
    let seconds = (world.time / 20).rem_euclid(24 * 3600);
    let stamp = format!("[{:02}:{:02}:{:02}] ", seconds / 3600, seconds / 60 % 60, seconds % 60);
    let output =
        compound! { "text" => stamp, "extra" => Nbt::from_iter([complaint.unwrap_or_default()]) };
    Some(Text::decode(Node::root(&output.into()), world.game).ok()?.to_nbt(world.game))
}
