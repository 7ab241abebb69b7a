//! The blocks and entities around a player, seen from above the south-east, and cut open above the head.

use std::collections::BTreeMap;

use super::canvas::{Canvas, Pen, Rect};
use super::palette::{self, Color};
use super::{HEIGHT, SURROUNDINGS_WIDTH};
use crate::scenario::assertion::bare_id;
use crate::world::World;
use crate::world::block::Region;
use crate::world::entity::EntityId;
use crate::world::geometry::{Aabb, BlockPos, Vec3};

const RADIUS: i32 = 6;
const BELOW: i32 = 2;
const ABOVE: i32 = 2;
/// Half the width of a block's top, and the height of its side.
const BLOCK: f64 = 14.0;
const SIDE: f64 = 16.0;
const MOST_ENTITIES: usize = 100;
const MOST_NAMES: usize = 12;
const LEGEND_ROWS: usize = 7;

struct Solid {
    bounds: Aabb,
    color: Color,
}

/// Projects around the middle of the player's block.
struct Camera(Vec3);

pub fn draw(canvas: &mut Canvas, world: &World, player: EntityId) {
    let (game, viewer) = (world.game, world.entities.get(player));
    let (dimension, position) = (viewer.dimension(), viewer.position());
    let feet = position.block();
    let region =
        Region::between(feet.offset(-RADIUS, -BELOW, -RADIUS), feet.offset(RADIUS, ABOVE, RADIUS));
    let camera = Camera(feet.bottom_center());
    canvas.fill(Rect::new(0.0, 0.0, SURROUNDINGS_WIDTH, HEIGHT), Color(0x1b2027), 1.0);
    let Vec3 { x, y, z } = position;
    let place = format!("{x:.1} {y:.1} {z:.1} in {}", bare_id(dimension.as_str()));
    canvas.label(10.0, 16.0, Pen::LEFT.size(11.0), &place);

    let mut counts = BTreeMap::<&str, usize>::new();
    let mut solids = Vec::new();
    let state = |pos| world.blocks.get(dimension, pos);
    let hides = |pos| region.contains(pos) && state(pos).is_full_cube(game);
    for pos in region.positions().filter(|&pos| !state(pos).is_air(game)) {
        let id = state(pos).id(game).as_str();
        *counts.entry(id).or_default() += 1;
        if ![pos.offset(1, 0, 0), pos.offset(0, 1, 0), pos.offset(0, 0, 1)].into_iter().all(hides) {
            let bounds = block_bounds(pos, state(pos).is_full_cube(game));
            solids.push(Solid { bounds, color: palette::of_id(id) });
        }
    }
    let mut nearby = world.entities.all();
    nearby.retain(|&id| {
        let entity = world.entities.get(id);
        entity.dimension() == dimension && region.contains(entity.position().block())
    });
    nearby.sort_by_key(|&id| id != player);
    for (index, &id) in nearby.iter().enumerate() {
        let kind = world.type_of(id).as_str();
        *counts.entry(kind).or_default() += 1;
        if index < MOST_ENTITIES {
            let bounds = world.entities.get(id).bounds(game).grown(Vec3::new(0.05, 0.05, 0.05));
            solids.push(Solid { bounds, color: palette::of_id(kind) });
        }
    }

    camera.ground(canvas);
    solids.sort_by(|a, b| a.depth().total_cmp(&b.depth()));
    solids.iter().for_each(|solid| camera.solid(canvas, solid));
    for &id in nearby.iter().take(MOST_NAMES) {
        let entity = world.entities.get(id);
        let (x, y) =
            camera.project(entity.position() + Vec3::new(0.0, entity.height(game) + 0.5, 0.0));
        name_tag(canvas, x, y, &entity.name(game).plain());
    }
    legend(canvas, counts);
}

/// Whatever is not a whole cube is a smaller one.
fn block_bounds(pos: BlockPos, is_full: bool) -> Aabb {
    let inset = if is_full { 0.0 } else { 0.15 };
    let (corner, far) = (pos.corner(), 1.0 - inset);
    Aabb {
        min: corner + Vec3::new(inset, 0.0, inset),
        max: corner + Vec3::new(far, far - inset, far),
    }
}

impl Solid {
    fn depth(&self) -> f64 {
        let Aabb { min, max } = self.bounds;
        (min.x + max.x + min.z + max.z) / 2.0 + min.y.round() * 1.5
    }
}

impl Camera {
    fn project(&self, point: Vec3) -> (f64, f64) {
        let Vec3 { x, y, z } = point - self.0;
        (SURROUNDINGS_WIDTH / 2.0 + (x - z) * BLOCK, 190.0 + (x + z) * BLOCK / 2.0 - y * SIDE)
    }

    /// The plane of the player's feet, which gives a void its scale, with the compass.
    fn ground(&self, canvas: &mut Canvas) {
        let at = |x: f64, z: f64| self.project(self.0 + Vec3::new(x, 0.0, z));
        let edge = f64::from(RADIUS) + 0.5;
        canvas.polygon(
            &[at(-edge, -edge), at(edge, -edge), at(edge, edge), at(-edge, edge)],
            Color(0x252c36),
        );
        for (name, (x, y)) in [("east +x", at(edge + 5.5, 2.0)), ("south +z", at(2.0, edge + 5.5))]
        {
            canvas.label(x, y, Pen::MIDDLE.size(10.0).color(Color::GRAY), name);
        }
    }

    fn solid(&self, canvas: &mut Canvas, Solid { bounds: Aabb { min, max }, color }: &Solid) {
        let at = |x, y, z| self.project(Vec3::new(x, y, z));
        let (front_top, front_foot) = (at(max.x, max.y, max.z), at(max.x, min.y, max.z));
        let (east, south) = (at(max.x, max.y, min.z), at(min.x, max.y, max.z));
        canvas.polygon(&[at(min.x, max.y, min.z), east, front_top, south], *color);
        canvas.polygon(&[south, front_top, front_foot, at(min.x, min.y, max.z)], color.dimmed(80));
        canvas.polygon(&[east, front_top, front_foot, at(max.x, min.y, min.z)], color.dimmed(62));
    }
}

fn name_tag(canvas: &mut Canvas, x: f64, y: f64, name: &str) {
    let name: String = name.chars().take(24).collect();
    let width = name.chars().count() as f64 * 6.0 + 6.0;
    canvas.fill(Rect::centered(x, y - 10.0, width, 13.0), Color::BLACK, 0.6);
    canvas.label(x, y, Pen::MIDDLE.size(10.0), &name);
}

/// The rarest come first, since they are what a test has placed.
fn legend(canvas: &mut Canvas, counts: BTreeMap<&str, usize>) {
    let mut counts: Vec<(&str, usize)> = counts.into_iter().collect();
    counts.sort_by_key(|&(_, count)| count);
    for (index, (id, count)) in counts.into_iter().take(LEGEND_ROWS * 2).enumerate() {
        let x = 12.0 + 190.0 * (index / LEGEND_ROWS) as f64;
        let y = 366.0 + 16.0 * (index % LEGEND_ROWS) as f64;
        canvas.fill(Rect::new(x, y - 10.0, 11.0, 11.0), palette::of_id(id), 1.0);
        let text = format!("{count} {}", bare_id(id));
        canvas.label(x + 16.0, y, Pen::LEFT.size(11.0).fitting(&text, 170.0), &text);
    }
}
