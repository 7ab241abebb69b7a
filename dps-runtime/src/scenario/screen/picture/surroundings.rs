//! The blocks and entities around a player, seen from above the south-east, and cut open above the head.

use std::collections::BTreeMap;

use super::canvas::{Canvas, Pen, Rect};
use super::palette::{self, Color};
use super::{HEIGHT, SURROUNDINGS_WIDTH};
use crate::game::{BlockState, Game};
use crate::logic::coords::local_offset;
use crate::scenario::assertion::bare_id;
use crate::world::World;
use crate::world::block::Region;
use crate::world::entity::{Entity, EntityId};
use crate::world::geometry::{Aabb, BlockPos, Rotation, Vec3};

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
    /// Nearer solids have more.
    depth: f64,
    /// Whether its top, its south side and its east side show.
    faces: [bool; 3],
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
        *counts.entry(state(pos).id(game).as_str()).or_default() += 1;
        let neighbors = [pos.offset(0, 1, 0), pos.offset(0, 0, 1), pos.offset(1, 0, 0)];
        let is_full = state(pos).is_full_cube(game);
        let faces = neighbors.map(|neighbor| !(is_full && hides(neighbor)));
        let (color, depth) =
            (palette::of_id(state(pos).id(game).as_str()), depth(pos.bottom_center()));
        let parts = block_parts(game, pos, state(pos)).into_iter();
        solids.extend(parts.map(|bounds| Solid { bounds, color, depth, faces }));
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
            solids.push(Solid::of_entity(game, world.entities.get(id), palette::of_id(kind)));
        }
    }

    camera.ground(canvas);
    solids.sort_by(|a, b| a.depth.total_cmp(&b.depth));
    canvas.outlined(|canvas| {
        solids.iter().for_each(|solid| camera.solid(canvas, solid));
        camera.heading(canvas, game, viewer);
    });
    for &id in nearby.iter().take(MOST_NAMES) {
        let entity = world.entities.get(id);
        let (x, y) =
            camera.project(entity.position() + Vec3::new(0.0, entity.height(game) + 0.5, 0.0));
        name_tag(canvas, x, y, &entity.name(game).plain());
    }
    legend(canvas, counts);
}

/// A block's shape is what collides. Of the rest, a fluid is a low cube and anything else a small one.
fn block_parts(game: &Game, pos: BlockPos, state: BlockState) -> Vec<Aabb> {
    let at = |[x, y, z]: [f64; 3]| pos.corner() + Vec3::new(x, y, z);
    let part = |min, max| Aabb { min: at(min), max: at(max) };
    match (state.collision(game), state.id(game).path()) {
        ([], "water" | "lava") => vec![part([0.0; 3], [1.0, 0.85, 1.0])],
        ([], _) => vec![part([0.3, 0.0, 0.3], [0.7, 0.5, 0.7])],
        (boxes, _) => boxes.iter().map(|own| part(own.min, own.max)).collect(),
    }
}

fn depth(foot: Vec3) -> f64 {
    foot.x + foot.z + foot.y.round() * 1.5
}

impl Solid {
    /// It is grown a little, so that one of no size shows.
    fn of_entity(game: &'static Game, entity: &Entity, color: Color) -> Solid {
        let margin = if entity.height(game) < 0.3 { 0.15 } else { 0.05 };
        let bounds = entity.bounds(game).grown(Vec3::new(margin, margin, margin));
        Solid { bounds, color, depth: depth(entity.position()), faces: [true; 3] }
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
        for (name, (x, y)) in [("east +x", at(edge + 4.5, 3.0)), ("south +z", at(3.0, edge + 4.5))]
        {
            canvas.label(x, y, Pen::MIDDLE.size(10.0).color(Color::GRAY), name);
        }
    }

    /// An arrowhead before the player's feet, the way they face.
    fn heading(&self, canvas: &mut Canvas, game: &Game, player: &Entity) {
        let level = Rotation { pitch: 0.0, ..player.rotation };
        let corners = [(0.4, 0.7), (0.0, 1.5), (-0.4, 0.7)].map(|(left, ahead)| {
            self.project(player.position() + local_offset(game, level, Vec3::new(left, 0.0, ahead)))
        });
        canvas.polygon(&corners, Color::WHITE);
    }

    fn solid(&self, canvas: &mut Canvas, solid: &Solid) {
        let (Aabb { min, max }, at) = (solid.bounds, |x, y, z| self.project(Vec3::new(x, y, z)));
        let (front_top, front_foot) = (at(max.x, max.y, max.z), at(max.x, min.y, max.z));
        let (east, south) = (at(max.x, max.y, min.z), at(min.x, max.y, max.z));
        let faces = [
            ([at(min.x, max.y, min.z), east, front_top, south], 100),
            ([south, front_top, front_foot, at(min.x, min.y, max.z)], 80),
            ([east, front_top, front_foot, at(max.x, min.y, min.z)], 62),
        ];
        for ((corners, brightness), _) in faces.iter().zip(solid.faces).filter(|(_, shows)| *shows)
        {
            canvas.polygon(corners, solid.color.dimmed(*brightness));
        }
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
