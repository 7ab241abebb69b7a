//! When command blocks are due to run. Running them takes the machine, which `sim` has.

use super::state::{facing, is_set};
use crate::id::{Id, Name, name};
use crate::nbt::Nbt;
use crate::world::World;
use crate::world::block::{Direction, ScheduledTick};
use crate::world::geometry::BlockPos;

#[derive(Debug, Clone, Copy, PartialEq, Eq)]
pub enum Mode {
    Impulse,
    Repeating,
    Chain,
}

#[derive(Debug, Clone, Copy)]
pub struct CommandBlock {
    pub dimension: Id,
    pub pos: BlockPos,
    pub mode: Mode,
    pub facing: Direction,
    pub is_conditional: bool,
}

impl CommandBlock {
    pub fn at(world: &World, dimension: Id, pos: BlockPos) -> Option<CommandBlock> {
        let (game, state) = (world.game, world.blocks.get(dimension, pos));
        let mode = match state.id(game).path() {
            "command_block" => Mode::Impulse,
            "repeating_command_block" => Mode::Repeating,
            "chain_command_block" => Mode::Chain,
            _ => return None,
        };
        let is_conditional = is_set(game, state, name!("conditional"));
        Some(CommandBlock { dimension, pos, mode, facing: facing(game, state)?, is_conditional })
    }

    pub fn neighbour(self, world: &World, side: Direction) -> Option<CommandBlock> {
        CommandBlock::at(world, self.dimension, side.step(self.pos))
    }

    pub fn get(self, world: &World, key: Name) -> Option<&Nbt> {
        world.blocks.entity(self.dimension, self.pos)?.fields.get(key)
    }

    pub fn flag(self, world: &World, key: Name) -> bool {
        self.get(world, key).and_then(Nbt::as_i32).is_some_and(|value| value != 0)
    }

    /// `None` takes the field away.
    pub fn set(self, world: &mut World, key: Name, value: Option<Nbt>) {
        if self.get(world, key) == value.as_ref() {
            return;
        }
        if let Some(entity) = world.blocks.entity_mut(self.dimension, self.pos) {
            match value {
                Some(value) => entity.fields.insert(key, value),
                None => entity.fields.remove(key),
            };
        }
    }

    pub fn is_active(self, world: &World) -> bool {
        self.flag(world, name!("powered")) || self.flag(world, name!("auto"))
    }

    /// Notes whether the block may run: a conditional one needs the block behind it to have succeeded.
    pub fn check_condition(self, world: &mut World) -> bool {
        let behind = self.neighbour(world, self.facing.opposite());
        let is_met =
            !self.is_conditional || behind.is_some_and(|it| it.flag(world, name!("SuccessCount")));
        self.set(world, name!("conditionMet"), Some(is_met.into()));
        is_met
    }

    pub fn schedule(self, world: &mut World) {
        world.blocks.schedule(ScheduledTick {
            due: world.time + 1,
            dimension: self.dimension,
            pos: self.pos,
        });
    }
}

/// Makes the block run in the next tick. A chain block waits for the block before it.
pub(super) fn start(world: &mut World, dimension: Id, pos: BlockPos) {
    if let Some(block) =
        CommandBlock::at(world, dimension, pos).filter(|block| block.mode != Mode::Chain)
    {
        block.check_condition(world);
        block.schedule(world);
    }
}

pub(super) fn set_powered(world: &mut World, dimension: Id, pos: BlockPos, is_powered: bool) {
    let Some(block) = CommandBlock::at(world, dimension, pos) else { return };
    if is_powered && !block.is_active(world) {
        start(world, dimension, pos);
    }
    block.set(world, name!("powered"), Some(is_powered.into()));
}
