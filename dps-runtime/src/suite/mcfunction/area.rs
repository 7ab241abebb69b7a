//! The flat world, and the boxes of barriers in which tests run.

use super::directives::Directives;
use crate::failure::{Failure, Named};
use crate::id::{Id, id, name};
use crate::logic::block::Structure;
use crate::logic::{Context, Library, action, entity};
use crate::nbt::Node;
use crate::vm::testing::Dialect;
use crate::vm::{Event, Fault, Vm};
use crate::world::block::{Loading, Region, Terrain};
use crate::world::entity::EntityId;
use crate::world::geometry::{Aabb, BlockPos, Vec3};
use crate::world::random::Random;
use crate::world::source::Source;
use crate::world::{Request, World};

const START_RANGE: i32 = 14_999_992;
const HEIGHT_ABOVE_BOTTOM: i32 = 5;
const AREAS_IN_A_ROW: usize = 8;
const GAP: i32 = 5;
/// Far above the 48 blocks that a structure block can save.
const MAX_SIDE: i32 = 256;

/// Turns the void into the world of a test server.
pub fn flatten(vm: &mut Vm<'_>) {
    for (dimension, terrain) in Terrain::flats(vm.world.game) {
        vm.world.blocks.add_dimension(dimension, &terrain);
    }
    vm.world.blocks.loading = Loading::Tickets;
    vm.world.level.edit().spawn = BlockPos::new(0, -60, 0);
}

/// Hands out places for areas, in rows.
pub struct Grid {
    /// Whether several tests use this world.
    pub is_shared: bool,
    /// Where areas go, whatever their tests say.
    pub dimension: Option<Id>,
    first_x: i32,
    x: i32,
    z: i32,
    row_depth: i32,
    in_row: usize,
}

#[derive(Clone, Copy)]
pub struct Area {
    dimension: Id,
    region: Region,
}

impl Grid {
    /// Servers start far from the origin, where a test that assumes small coordinates fails.
    pub fn seeded(seed: i64) -> Grid {
        let mut random = Random::new(seed, Some(id!("test_start")));
        let mut draw = || random.between(-START_RANGE, START_RANGE);
        Grid::at((draw(), draw()))
    }

    pub fn at((x, z): (i32, i32)) -> Grid {
        Grid { is_shared: false, dimension: None, first_x: x, x, z, row_depth: 0, in_row: 0 }
    }

    pub fn next_origin(&self, dimension: Id, world: &World) -> BlockPos {
        BlockPos::new(self.x, world.blocks.heights(dimension).start + HEIGHT_ABOVE_BOTTOM, self.z)
    }

    pub fn reserve(&mut self, directives: &Directives, vm: &Vm<'_>) -> Area {
        let [width, height, depth] = match template_size(directives.template, &vm.program.library) {
            Some([x, y, z]) if directives.quarter_turns % 2 == 1 => [z, y, x],
            size => size.unwrap_or([1; 3]),
        };
        let (padding, dimension) =
            (directives.padding, self.dimension.unwrap_or(directives.dimension));
        let origin = self.next_origin(dimension, vm.world).offset(padding, 0, padding);
        self.x += width + 2 * padding + GAP;
        self.row_depth = self.row_depth.max(depth + 2 * padding);
        self.in_row += 1;
        if self.in_row == AREAS_IN_A_ROW {
            (self.x, self.z) = (self.first_x, self.z + self.row_depth + GAP + 1);
            (self.row_depth, self.in_row) = (0, 0);
        }
        let region = Region::between(origin, origin.offset(width - 1, height - 1, depth - 1));
        Area { dimension, region }
    }
}

fn template_size(template: Id, library: &Library) -> Option<[i32; 3]> {
    if let Some(structure) = library.structure(template) {
        let side = |side: Node<'_>| side.within(Node::int, 1..=MAX_SIDE);
        let size = structure.get(name!("size"))?;
        return Node::root(size).numbers(side).ok()?.try_into().ok();
    }
    match template.as_str() {
        "minecraft:empty" | "packtest:empty" => Some([1; 3]),
        "ward:empty/3x3x3" => Some([3; 3]),
        "ward:empty/5x5x5" => Some([5; 3]),
        "ward:empty/9x9x9" => Some([9; 3]),
        _ => None,
    }
}

impl Area {
    pub fn source(&self) -> Source {
        Source::at(self.dimension, self.region.min.corner())
    }

    pub fn bounds(&self) -> Aabb {
        Aabb { min: self.region.min.corner(), max: self.region.max.offset(1, 1, 1).corner() }
    }

    /// With the barriers.
    fn shell(&self) -> Region {
        Region::between(self.region.min.offset(-1, -1, -1), self.region.max.offset(1, 1, 1))
    }

    pub fn build(&self, directives: &Directives, vm: &mut Vm<'_>) -> Result<(), Fault> {
        let source = self.source();
        vm.act(&source, |cx| {
            self.enclose(cx.world, directives.sky_access);
            if let Err(failure) = self.place_template(cx, directives) {
                cx.world.requests.push(Request::Fatal(
                    format!("cannot build the test's area: {failure}").into(),
                ));
            }
        })?;
        vm.notify(&source, || Event::Pause);
        Ok(())
    }

    fn enclose(&self, world: &mut World, is_open: bool) {
        let state = |id| world.game.block(id).unwrap_or_default().default_state(world.game);
        let (barrier, air) = (state(id!("barrier")), state(id!("air")));
        let inside = Region::between(self.region.min, self.region.max.offset(0, is_open.into(), 0));
        world.blocks.keep_loaded(self.dimension, self.shell());
        world.blocks.fill(self.dimension, self.shell(), barrier);
        world.blocks.fill(self.dimension, inside, air);
    }

    fn place_template(&self, cx: &mut Context<'_>, directives: &Directives) -> Result<(), Failure> {
        let template = directives.template;
        match (template_size(template, cx.library), cx.library.structure(template)) {
            (None, None) => Err(Failure::Unknown(Named::Structure, template.name())),
            (None, Some(_)) => Err(Failure::message(format!(
                "each side of `{template}` must be 1 to {MAX_SIDE} blocks"
            ))),
            (Some(_), None) => Ok(()),
            (Some(_), Some(structure)) => {
                Structure::decode(structure, cx.game())
                    .map_err(|error| Failure::message(error.to_string()))?
                    .place_inside(cx, self.dimension, self.region, directives.quarter_turns.into());
                Ok(())
            }
        }
    }

    /// A pass takes away the entities around the area, and in PackTest the dummies among them.
    pub fn clear(
        &self,
        cx: &mut Context<'_>,
        dummies: &[EntityId],
        has_passed: bool,
        dialect: Dialect,
    ) {
        let online: Vec<_> =
            cx.world.entities.players().iter().copied().filter(|it| dummies.contains(it)).collect();
        online.into_iter().for_each(|dummy| action::leave(cx, dummy));
        if has_passed {
            let around = self.bounds().grown(Vec3::new(1.0, 1.0, 1.0));
            for id in cx.world.entities.overlapping(self.dimension, &around) {
                match cx.world.entities.get(id).player.as_ref().map(|player| player.is_dummy) {
                    None => entity::remove(cx.world, id),
                    Some(true) if dialect == Dialect::PackTest => action::leave(cx, id),
                    Some(_) => {}
                }
            }
        }
        cx.world.blocks.stop_keeping(self.dimension, self.shell());
    }
}
