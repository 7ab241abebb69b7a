//! A test instance block, and the area beside it in which its test stands.

use crate::failure::{Failure, Named, Outcome};
use crate::game::{BlockState, Registry};
use crate::id::{Id, id, name};
use crate::logic::block::{self, Structure, Updates};
use crate::logic::coords::{entity_point, local_offset};
use crate::logic::entity::Heightmap;
use crate::logic::{Context, entity};
use crate::nbt::{Compound, Nbt, compound};
use crate::world::block::{BlockEntity, ChunkArea, Region};
use crate::world::geometry::{Aabb, BlockPos, ROTATIONS, Vec3};
use crate::world::source::{Anchor, Source};

/// How far the subcommands look for tests.
pub const RADIUS: i32 = 250;
const CLOSEST_RADIUS: i32 = 15;
const GAP: i32 = 5;

pub struct Site {
    pub block: BlockPos,
    pub test: Option<Id>,
    /// Before it is turned.
    size: BlockPos,
    quarter_turns: usize,
}

/// Hands out sites, starting on the ground three blocks south of the source.
pub struct Rows {
    first_x: i32,
    next: BlockPos,
    per_row: i32,
    in_row: i32,
    row_depth: i32,
}

impl Rows {
    pub fn new(cx: &Context<'_>, per_row: i32) -> Outcome<Rows> {
        let here = cx.source.position.block();
        let y = Heightmap::WorldSurface.height(cx.world, cx.source.dimension, here)?;
        let next = BlockPos { y, ..here }.offset(0, 0, 3);
        Ok(Rows { first_x: next.x, next, per_row, in_row: 0, row_depth: 0 })
    }

    pub fn reserve(&mut self, test: Id, size: BlockPos, quarter_turns: usize) -> Site {
        let site = Site { block: self.next, test: Some(test), size, quarter_turns };
        let [width, _, depth] = site.area().size().map(|side| side as i32);
        self.next = self.next.offset(width + GAP, 0, 0);
        self.row_depth = self.row_depth.max(depth);
        self.in_row += 1;
        if self.in_row >= self.per_row {
            self.next = BlockPos { x: self.first_x, ..self.next };
            self.next = self.next.offset(0, 0, self.row_depth + GAP + 1);
            (self.in_row, self.row_depth) = (0, 0);
        }
        site
    }
}

impl Site {
    /// The nearest first.
    pub fn within(cx: &Context<'_>, radius: i32) -> Vec<Site> {
        let here = cx.source.position.block();
        let [low, high] = [-radius, radius].map(|step| here.offset(step, step, step));
        let nearby = cx.world.blocks.entities_in(cx.source.dimension, Region::between(low, high));
        let mut sites: Vec<_> = nearby.filter_map(Site::read).collect();
        let distance = |site: &Site| site.block.corner().distance_squared(here.corner());
        sites.retain(|site| distance(site) <= f64::from(radius).powi(2));
        sites.sort_by(|a, b| distance(a).total_cmp(&distance(b)));
        sites
    }

    pub fn closest(cx: &Context<'_>) -> Option<Site> {
        Site::within(cx, CLOSEST_RADIUS).into_iter().next()
    }

    pub fn looked_at(cx: &Context<'_>) -> Option<Site> {
        let is_seen = |site: &Site| line_of_sight(cx, RADIUS).any(|pos| site.area().contains(pos));
        Site::within(cx, RADIUS).into_iter().find(is_seen)
    }

    fn read((block, entity): (BlockPos, &BlockEntity)) -> Option<Site> {
        if entity.kind != id!("test_instance_block") {
            return None;
        }
        let data = entity.fields.get(name!("data")).and_then(Nbt::as_compound);
        let field = |key| data?.get(key);
        let side = |axis| field(name!("size"))?.element(axis)?.as_i32();
        let [x, y, z] = [0, 1, 2].map(|axis| side(axis).unwrap_or(0));
        let rotation = field(name!("rotation")).and_then(Nbt::as_str);
        Some(Site {
            block,
            test: field(name!("test")).and_then(Nbt::as_id),
            size: BlockPos::new(x, y, z),
            quarter_turns: ROTATIONS.iter().position(|it| Some(it.0) == rotation).unwrap_or(0),
        })
    }

    pub fn area(&self) -> Region {
        let [x, y, z] = [self.size.x, self.size.y, self.size.z].map(|side| side.max(1) - 1);
        let (x, z) = if self.quarter_turns % 2 == 1 { (z, x) } else { (x, z) };
        let min = self.block.offset(0, 1, 1);
        Region::between(min, min.offset(x, y, z))
    }

    /// An empty area with a floor of bedrock.
    pub fn create(&self, cx: &mut Context<'_>) -> Outcome<()> {
        self.clear(cx)?;
        let Region { min, max } = self.area();
        let floor = Region { min, max: BlockPos { y: min.y, ..max } };
        cx.world.blocks.fill(cx.source.dimension, floor, default_state(cx, id!("bedrock")));
        self.mark(cx, "cleared")
    }

    /// Takes away the blocks, the entities other than players, and the test instance block.
    pub fn clear(&self, cx: &mut Context<'_>) -> Outcome<()> {
        let (dimension, area) = (cx.source.dimension, self.area());
        cx.world.limits.check_region(area)?;
        cx.world.blocks.fill(dimension, area, BlockState::AIR);
        cx.world.blocks.set(dimension, self.block, BlockState::AIR);
        let bounds = Aabb { min: area.min.corner(), max: area.max.offset(1, 1, 1).corner() };
        for id in cx.world.entities.overlapping(dimension, &bounds) {
            if !cx.world.is_player(id) {
                entity::remove(cx.world, id);
            }
        }
        Ok(())
    }

    /// Places the test's structure afresh.
    pub fn reset(&self, cx: &mut Context<'_>) -> Outcome<()> {
        let structure = structure_of(cx, self.test.ok_or(NO_INSTANCE)?)?;
        self.clear(cx)?;
        let (dimension, area) = (cx.source.dimension, self.area());
        for chunk in ChunkArea::of(area).chunks() {
            cx.world.blocks.set_forced(dimension, chunk, true);
        }
        if let Some(structure) = structure {
            structure.place_inside(cx, dimension, area, self.quarter_turns);
        }
        self.mark(cx, "cleared")
    }

    /// The game's only test function passes at once. Test blocks work by redstone.
    pub fn start(&self, cx: &mut Context<'_>) -> Outcome<()> {
        self.reset(cx)?;
        let file = self.test.and_then(|test| instance(cx, test));
        let holds =
            |key, id| file.is_none_or(|file| file.get(key).and_then(Nbt::as_id) == Some(id));
        if holds(name!("type"), id!("function")) && holds(name!("environment"), id!("default")) {
            return self.mark(cx, "finished");
        }
        cx.unsupported("the redstone and the environment of a test that `test` starts");
        self.mark(cx, "running")
    }

    fn mark(&self, cx: &mut Context<'_>, status: &str) -> Outcome<()> {
        let data = compound! {
            "test" => self.test.ok_or(NO_INSTANCE)?.as_str(),
            "size" => vec![self.size.x, self.size.y, self.size.z],
            "rotation" => ROTATIONS[self.quarter_turns].0,
            "ignore_entities" => false,
            "status" => status,
        };
        let (state, nbt) =
            (default_state(cx, id!("test_instance_block")), compound! { "data" => data });
        if !block::place(cx, cx.source.dimension, self.block, state, Some(&nbt), Updates::None) {
            cx.world.blocks.require_loaded(cx.source.dimension, self.block)?;
        }
        cx.world.check_blocks()
    }
}

const NO_INSTANCE: Failure = Failure::Error("the test instance block names no test that exists");

/// The blocks ahead of the source's eyes, in steps of an eighth of a block.
pub fn line_of_sight(cx: &Context<'_>, reach: i32) -> impl Iterator<Item = BlockPos> + use<> {
    let Source { entity, position, rotation, .. } = *cx.source;
    let eyes = entity.map_or(position, |entity| entity_point(cx.world, entity, Anchor::Eyes));
    let step = local_offset(cx.game(), rotation, Vec3::new(0.0, 0.0, 0.125));
    (0..=reach * 8).map(move |steps| (eyes + step * f64::from(steps)).block())
}

pub fn size_of_test(cx: &Context<'_>, test: Id) -> Outcome<BlockPos> {
    Ok(structure_of(cx, test)?.map_or(BlockPos::new(1, 1, 1), |structure| structure.size))
}

/// `None` for the game's own test.
fn instance<'a>(cx: &Context<'a>, test: Id) -> Option<&'a Compound> {
    cx.library.raw(Registry::TestInstance, test)?.as_compound()
}

/// `None` for `minecraft:empty`.
fn structure_of(cx: &Context<'_>, test: Id) -> Outcome<Option<Structure>> {
    if !cx.library.contains(Registry::TestInstance, test) {
        return Err(NO_INSTANCE);
    }
    let named = instance(cx, test).and_then(|file| file.get(name!("structure"))?.as_id());
    let Some(id) = named.filter(|&id| id != id!("empty")) else { return Ok(None) };
    let file = cx.library.structure(id).ok_or(Failure::Unknown(Named::Structure, id.name()))?;
    Structure::decode(file, cx.game()).map(Some).map_err(|it| Failure::message(it.to_string()))
}

fn default_state(cx: &Context<'_>, block: Id) -> BlockState {
    cx.game().block(block).unwrap_or_default().default_state(cx.game())
}
