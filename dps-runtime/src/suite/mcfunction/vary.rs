//! What each [`Variation`] does to the world of an mcfunction test.

use super::area::Grid;
use super::test::{Test, TestLine};
use crate::id::{Id, Name, name};
use crate::logic::action;
use crate::sim::{self, BYSTANDER, Variation};
use crate::vm::{Event, Fault, Vm};
use crate::world::World;
use crate::world::geometry::BlockPos;
use crate::world::scores::Holder;
use crate::world::source::Source;

/// A pack may ask for more chunks each time that some arrive.
const MAX_WAITS_FOR_CHUNKS: usize = 4;

/// A place in another dimension must still be in the world once `in overworld` has scaled it.
const NETHER_SCALE: i32 = 8;
/// How far from the area an added player stands, along both axes.
const APART: i32 = 24;

/// The beginnings of the lines in which a dummy acts, or gets what it needs to. A block or an entity is not for two.
const ACTS: &[&str] = &[
    "dummy @s jump",
    "dummy @s sneak ",
    "dummy @s sprint ",
    "dummy @s drop",
    "dummy @s use item",
    "trigger ",
    "advancement grant @s ",
    "give @s ",
    "item replace entity @s ",
    "scoreboard players enable @s ",
];

impl Variation {
    /// Whether it matters to the load and the setup too.
    pub(super) fn needs_start(&self) -> bool {
        matches!(self, Variation::Seed(_) | Variation::ReversedOrder | Variation::LateChunks(_))
    }

    pub(super) fn before_load(&self, world: &mut World) {
        match self {
            Variation::ReversedOrder => world.entities.reverse_order(),
            Variation::LateChunks(ticks) => world.blocks.delay_chunks((*ticks).into()),
            _ => {}
        }
    }

    /// A slow server starts its tests late too, so a pack that waits for its chunks is ready for them.
    pub(super) fn after_setup(&self, vm: &mut Vm<'_>) -> Result<(), Fault> {
        let Variation::LateChunks(ticks) = self else { return Ok(()) };
        for _ in 0..MAX_WAITS_FOR_CHUNKS {
            if vm.world.blocks.has_chunks_loading() {
                (0..*ticks).try_for_each(|_| sim::tick(vm))?;
            }
        }
        Ok(())
    }

    pub(super) fn before_test(
        &self,
        vm: &mut Vm<'_>,
        test: &Test,
        grid: &mut Grid,
    ) -> Result<(), Fault> {
        match self {
            Variation::Place(x, z) => *grid = Grid::at((*x, *z)),
            Variation::Dimension(dimension) => {
                let usual = grid.next_origin(*dimension, vm.world);
                *grid = Grid::at((usual.x / NETHER_SCALE, usual.z / NETHER_SCALE));
                grid.dimension = Some(*dimension);
            }
            // The pack gets a tick to settle, as it does after the first load.
            Variation::Reload(0) => {
                reload(vm.world);
                sim::tick(vm)?;
            }
            Variation::ExtraPlayer => {
                let dimension = test.directives.dimension;
                join_beside(vm, dimension, grid.next_origin(dimension, vm.world))?;
            }
            _ => {}
        }
        Ok(())
    }

    /// Just before the first line. Gives the player who copies the dummy, if there is to be one.
    pub(super) fn at_start(&self, vm: &mut Vm<'_>, test: &Source) -> Result<Option<Source>, Fault> {
        match self {
            Variation::SecondPlayer if test.entity.is_some() => {
                return join_beside(vm, test.dimension, test.position.block());
            }
            Variation::Leftover(scores) => {
                let board = &mut vm.world.scores;
                for score in scores {
                    if board.require_writable(score.objective).is_ok() {
                        board.set(Holder::Name(score.holder), score.objective, score.value);
                    }
                }
                vm.notify(test, || Event::Pause);
            }
            _ => {}
        }
        Ok(None)
    }

    pub(super) fn after_turn(&self, world: &mut World, tick: i64) {
        if matches!(self, Variation::Reload(moment) if i64::from(*moment) == tick + 1) {
            reload(world);
        }
    }
}

impl TestLine {
    /// Whether the line stands for something that a player does. A statistic or a trigger is set to fake just that.
    pub fn is_players_act(&self, world: &World) -> bool {
        let words: Vec<&str> = self.text.split(' ').collect();
        let ["scoreboard", "players", "set" | "add", "@s", objective, _] = words[..] else {
            return ACTS.iter().any(|start| self.text.starts_with(start));
        };
        world.scores.objective(Name::new(objective)).is_ok_and(|it| it.criterion != name!("dummy"))
    }
}

fn reload(world: &mut World) {
    world.level.edit().server.is_reloading = true;
}

/// On the ground, out of the way of rays and short searches.
fn join_beside(vm: &mut Vm<'_>, dimension: Id, origin: BlockPos) -> Result<Option<Source>, Fault> {
    let source = Source::at(dimension, origin.offset(-APART, -1, -APART).bottom_center());
    let joined = vm.act(&source, |cx| action::join(cx, Name::new(BYSTANDER), true))?;
    vm.notify(&source, || Event::Pause);
    Ok(joined.ok().map(|player| Source { entity: Some(player), ..source }))
}
