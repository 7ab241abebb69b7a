//! A particle and its options: SNBT from 1.20.5, and further arguments before.

use crate::command::Parser;
use crate::game::{Capability, Registry};
use crate::id::Id;
use crate::logic::Library;
use crate::logic::block::BlockInput;
use crate::logic::item::ItemInput;
use crate::nbt::{Compound, Decoded, Nbt, Node};
use crate::syntax::Parsed;

pub struct Particle {
    pub id: Id,
    /// As they were written.
    pub options: String,
}

impl Particle {
    pub fn parse(parser: &mut Parser<'_>) -> Parsed<Particle> {
        let start = parser.cursor();
        let id = parser.library.read_id(&mut parser.reader, Registry::Particle)?;
        let options_start = parser.cursor();
        if parser.game.has(Capability::SnbtParticleOptions) {
            let options = match parser.peek() {
                Some(b'{') => Compound::parse(&mut parser.reader, parser.game.snbt())?,
                _ => Compound::new(),
            };
            check_options(id, Node::root(&Nbt::Compound(options)), parser.library).map_err(
                |error| {
                    let error = error.over(start..parser.cursor());
                    if parser.cursor() > options_start {
                        return error;
                    }
                    error.help(format!(
                        "from 1.20.5 the options follow the id: `{}{{...}}`",
                        id.path()
                    ))
                },
            )?;
        } else {
            read_legacy_options(id, parser)?;
        }
        Ok(Particle { id, options: parser.since(options_start).trim_start().to_owned() })
    }
}

fn read_legacy_options(id: Id, parser: &mut Parser<'_>) -> Parsed<()> {
    let (floats, ints) = match id.path() {
        "block" | "block_marker" | "falling_dust" => return parser.next::<BlockInput>().map(drop),
        "item" => return parser.next::<ItemInput>().map(drop),
        "dust" => (4, 0),
        "dust_color_transition" => (7, 0),
        "sculk_charge" => (1, 0),
        "shriek" => (0, 1),
        "vibration" => (3, 1),
        _ => (0, 0),
    };
    (0..floats).try_for_each(|_| parser.next::<f32>().map(drop))?;
    (0..ints).try_for_each(|_| parser.next::<i32>().map(drop))
}

fn check_options(id: Id, options: Node<'_>, library: &Library) -> Decoded<()> {
    let game = library.game;
    let color = |key, channels| check_color(options.field(key)?, channels);
    let dust_color = |key| {
        let packed = game.has(Capability::PackedDustColors);
        if packed { color(key, 3) } else { check_numbers(options.field(key)?, 3) }
    };
    let scale = || options.field("scale")?.within(Node::float, 0.01..=4.0).map(drop);
    let number = |key| options.field(key)?.float().map(drop);
    let positive = |key| options.field(key)?.within(Node::int, 1..=i32::MAX).map(drop);
    match id.path() {
        "block" | "block_marker" | "falling_dust" | "dust_pillar" | "block_crumble" => {
            let key = if game.has(Capability::CompactBlockStateNbt) { "id" } else { "Name" };
            check_id(options.field("block_state")?, key, Registry::Block, library)
        }
        "item" => check_id(options.field("item")?, "id", Registry::Item, library),
        "dust" => dust_color("color").and_then(|()| scale()),
        "dust_color_transition" => {
            dust_color("from_color").and(dust_color("to_color")).and(scale())
        }
        "entity_effect" | "tinted_leaves" => color("color", 4),
        "flash" if game.has(Capability::ColoredFlash) => color("color", 4),
        "sculk_charge" => number("roll"),
        "shriek" => number("delay"),
        "trail" => {
            check_numbers(options.field("target")?, 3).and(color("color", 3))?;
            if game.has(Capability::TrailDuration) { positive("duration") } else { Ok(()) }
        }
        "vibration" => {
            let destination = options.field("destination")?;
            destination.field("type")?.choice(&[("block", ()), ("minecraft:block", ())])?;
            check_numbers(destination.field("pos")?, 3).and(number("arrival_in_ticks"))
        }
        "geyser" | "geyser_plume" => positive("water_blocks"),
        "geyser_base" | "geyser_poof" => positive("water_blocks").and(number("burst_impulse_base")),
        _ => Ok(()),
    }
}

/// An id, alone or under `key`.
fn check_id(node: Node<'_>, key: &str, registry: Registry, library: &Library) -> Decoded<()> {
    library.decode_id(if node.is_str() { node } else { node.field(key)? }, registry).map(drop)
}

fn check_color(node: Node<'_>, channels: usize) -> Decoded<()> {
    if node.is_number() { Ok(()) } else { check_numbers(node, channels) }
}

fn check_numbers(node: Node<'_>, count: usize) -> Decoded<()> {
    match node.numbers(|number| number.double())?.len() {
        found if found == count => Ok(()),
        found => Err(node.error(format!("expected {count} numbers, found {found}"))),
    }
}
