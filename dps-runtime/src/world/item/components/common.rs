//! Shapes that several components, predicates and block entities share.

use crate::game::{Capability, Registry};
use crate::nbt::{Decoded, Nbt, Node, parse_uuid};
use crate::world::item::shape::Preset::{EmptyList, Word};
use crate::world::item::shape::*;
use crate::world::text::Text;

pub const DYE: Shape = Shape::Choice(&[
    "white",
    "orange",
    "magenta",
    "light_blue",
    "yellow",
    "lime",
    "pink",
    "gray",
    "light_gray",
    "cyan",
    "purple",
    "blue",
    "brown",
    "green",
    "red",
    "black",
]);
/// In the order of the numbers that they were once saved as.
pub const OPERATION_NAMES: [&str; 3] = ["add_value", "add_multiplied_base", "add_multiplied_total"];
pub const OPERATION: Shape = Shape::Choice(&OPERATION_NAMES);
pub const SLOT_GROUP: Shape = Shape::Choice(&[
    "any", "mainhand", "offhand", "hand", "feet", "legs", "chest", "head", "armor", "body",
    "saddle",
]);
pub const FIREWORK_SHAPE: Shape =
    Shape::Choice(&["small_ball", "large_ball", "star", "creeper", "burst"]);
pub const SOUND: Shape = Shape::EntryOrInline(Registry::Sound);
pub const UUID: Shape = Shape::Custom(uuid);
pub const EFFECT: Shape = Shape::Custom(effect);

pub const PROFILE: Shape = Shape::Wrapper(&[
    optional("name", Shape::Custom(player_name)),
    optional("id", UUID),
    omitted("properties", Shape::Any, EmptyList),
    optional("texture", Shape::Id),
    optional("cape", Shape::Id),
    optional("elytra", Shape::Id),
    optional("model", Shape::Choice(&["wide", "slim"])),
]);

pub const BANNER_PATTERNS: Shape = list(&Shape::Struct(&[
    required("pattern", Shape::EntryOrInline(Registry::BannerPattern)),
    required("color", DYE),
]));

pub const BEES: Shape = list(&Shape::Struct(&[
    optional("entity_data", Shape::Data),
    required("ticks_in_hive", INT),
    required("min_ticks_in_hive", INT),
]));

pub const SHERDS: Shape = Shape::Since(
    Capability::SidedPotDecorations,
    &Shape::Struct(&[
        optional("back", Shape::Stack),
        optional("left", Shape::Stack),
        optional("right", Shape::Stack),
        optional("front", Shape::Stack),
    ]),
    &Shape::Custom(sherds),
);

pub const SIGN_TEXT: Shape = Shape::Struct(&[
    filled("messages", Shape::Custom(sign_lines), EmptyList),
    optional("filtered_messages", Shape::Custom(sign_lines)),
    filled("color", DYE, Word("black")),
    filled("has_glowing_text", Shape::Bool, FALSE),
]);

fn player_name(_: Codec<'_>, node: Node<'_>) -> Decoded<Nbt> {
    let name = node.str()?;
    if name.len() > 16 || !name.bytes().all(|byte| byte.is_ascii_graphic()) {
        return Err(node.expected("a player's name: at most 16 ASCII characters, without spaces"));
    }
    Ok(node.value().clone())
}

fn uuid(_: Codec<'_>, node: Node<'_>) -> Decoded<Nbt> {
    let parts = match node.value().as_str() {
        Some(text) => parse_uuid(text).map(Vec::from),
        None => Some(node.numbers(|part| part.int())?),
    };
    Ok(parts.filter(|parts| parts.len() == 4).ok_or_else(|| node.expected("a UUID"))?.into())
}

fn effect(codec: Codec<'_>, node: Node<'_>) -> Decoded<Nbt> {
    const FIELDS: &[Field] = &[
        required("id", Shape::Entry(Registry::Effect)),
        omitted("amplifier", Shape::Byte, ZERO),
        omitted("duration", INT, ZERO),
        omitted("ambient", Shape::Bool, FALSE),
        omitted("show_particles", Shape::Bool, TRUE),
        optional("hidden_effect", Shape::Any),
    ];
    let show_icon =
        node.or("show_icon", node.or("show_particles", true, Node::bool)?, Node::bool)?;
    Ok(codec.fields(FIELDS, node)?.with("show_icon", show_icon).into())
}

/// A side without a sherd is a brick.
fn sherds(codec: Codec<'_>, node: Node<'_>) -> Decoded<Nbt> {
    let given = codec.decode(&Shape::List(&Shape::Entry(Registry::Item), 4), node)?;
    Ok((0..4).map(|side| given.element(side).unwrap_or("minecraft:brick".into())).collect())
}

fn sign_lines(codec: Codec<'_>, node: Node<'_>) -> Decoded<Nbt> {
    match node.list(|line| codec.decode(&Shape::Text, line))? {
        lines if lines.is_empty() => Ok(vec![Text::literal("").to_nbt(codec.game); 4].into()),
        lines if lines.len() == 4 => Ok(lines.into()),
        _ => Err(node.error("a sign has exactly 4 lines")),
    }
}
