//! The components of entities, most of which are variants kept in their NBT.

use crate::game::Registry;
use crate::id::{Id, Name, name};
use crate::logic::entity;
use crate::logic::library::Decoder;
use crate::nbt::{Compound, Decoded, Nbt, Node};
use crate::world::World;
use crate::world::entity::EntityId;
use crate::world::item::common::DYE;
use crate::world::item::shape::Shape;

/// How the NBT holds a variant.
#[derive(Clone, Copy)]
enum Stored {
    Word,
    Entry(Registry),
    /// The position of its name, in one byte of a number.
    Numbered {
        byte: u32,
        names: &'static [&'static str],
    },
}
use Stored::{Entry, Word};

const fn numbered(byte: u32, names: &'static [&'static str]) -> Stored {
    Stored::Numbered { byte, names }
}

const DYE_COLORS: &[&str] = if let Shape::Choice(names) = DYE { names } else { &[] };
const FISH_PATTERNS: &[&str] = &[
    "kob",
    "sunstreak",
    "snooper",
    "dasher",
    "brinely",
    "spotty",
    "flopper",
    "stripey",
    "glitter",
    "blockfish",
    "betty",
    "clayfish",
];
const KILLER_RABBIT: i32 = 99;

/// Each component with its NBT key. The first for a type of entity is its main variant.
const VARIANTS: &[(&str, &str, Stored)] = &[
    ("axolotl/variant", "Variant", numbered(0, &["lucy", "wild", "gold", "cyan", "blue"])),
    ("boat/variant", "Type", Word),
    ("cat/variant", "variant", Entry(Registry::CatVariant)),
    ("cat/collar", "CollarColor", numbered(0, DYE_COLORS)),
    ("chicken/variant", "variant", Entry(Registry::ChickenVariant)),
    ("cow/variant", "variant", Entry(Registry::CowVariant)),
    ("fox/variant", "Type", Word),
    ("frog/variant", "variant", Entry(Registry::FrogVariant)),
    (
        "horse/variant",
        "Variant",
        numbered(0, &["white", "creamy", "chestnut", "brown", "black", "gray", "dark_brown"]),
    ),
    ("llama/variant", "Variant", numbered(0, &["creamy", "white", "brown", "gray"])),
    ("mooshroom/variant", "Type", Word),
    ("painting/variant", "variant", Entry(Registry::PaintingVariant)),
    (
        "parrot/variant",
        "Variant",
        numbered(0, &["red_blue", "blue", "green", "yellow_blue", "gray"]),
    ),
    ("pig/variant", "variant", Entry(Registry::PigVariant)),
    (
        "rabbit/variant",
        "RabbitType",
        numbered(0, &["brown", "white", "black", "white_splotched", "gold", "salt", "evil"]),
    ),
    ("salmon/size", "type", Word),
    ("sheep/color", "Color", numbered(0, DYE_COLORS)),
    ("shulker/color", "Color", numbered(0, DYE_COLORS)),
    ("tropical_fish/pattern", "Variant", numbered(1, FISH_PATTERNS)),
    ("tropical_fish/base_color", "Variant", numbered(2, DYE_COLORS)),
    ("tropical_fish/pattern_color", "Variant", numbered(3, DYE_COLORS)),
    ("villager/variant", "VillagerData", Entry(Registry::VillagerType)),
    ("wolf/variant", "variant", Entry(Registry::WolfVariant)),
    ("wolf/sound_variant", "sound_variant", Entry(Registry::WolfSoundVariant)),
    ("wolf/collar", "CollarColor", numbered(0, DYE_COLORS)),
    ("zombie_nautilus/variant", "variant", Entry(Registry::ZombieNautilusVariant)),
];

fn find(component: Id) -> Option<&'static (&'static str, &'static str, Stored)> {
    VARIANTS.iter().find(|(name, ..)| Some(*name) == component.vanilla_path())
}

fn owner(component: &str) -> &str {
    component.split('/').next().unwrap_or_default()
}

/// The component that a `type_specific` of this kind tests.
pub(super) fn component_of_kind(kind: &str) -> Option<Id> {
    VARIANTS.iter().find(|(name, ..)| owner(name) == kind).map(|(name, ..)| Id::vanilla(name))
}

/// The values that a `type_specific` accepts.
pub(super) fn decode_values(
    component: Id,
    node: Node<'_>,
    decoder: &Decoder<'_>,
) -> Decoded<Vec<Nbt>> {
    match find(component).map(|(.., stored)| *stored) {
        Some(Entry(registry)) => Ok(decoder
            .library
            .decode_set(node, registry)?
            .ids()
            .iter()
            .map(|&id| id.into())
            .collect()),
        Some(Stored::Numbered { names, .. }) if !names.contains(&node.str()?) => {
            Err(node.not_one_of(names.iter().copied()))
        }
        _ => Ok(vec![node.str()?.into()]),
    }
}

/// A component in its saved form, if the entity has it.
pub fn entity_component(world: &World, id: EntityId, component: Id) -> Option<Nbt> {
    let field = |key: Name| entity::saved_field(world, id, key);
    match component.vanilla_path()? {
        "custom_name" => return field(name!("CustomName")),
        "custom_data" => return field(name!("data")).or_else(|| Some(Compound::new().into())),
        _ => {}
    }
    let &(name, key, stored) = find(component)?;
    // A suffix, so that a trader llama counts as a llama and a zombie villager as a villager.
    if !world.entities.get(id).type_name(world.game).ends_with(owner(name)) {
        return None;
    }
    let value = field(Name::new(key))?;
    match stored {
        Word => Some(value),
        Entry(_) => {
            let inner = value.as_compound().and_then(|data| data.get(name!("type")));
            inner.unwrap_or(&value).as_id().map(Nbt::from)
        }
        Stored::Numbered { byte, names } => {
            let index = match (value.as_i32()?, byte) {
                (KILLER_RABBIT, 0) => names.len() as i32 - 1,
                // The lowest byte of a tropical fish says whether it has one of the six large patterns.
                (packed, 1) => (packed & 1) * 6 + (packed >> 8 & 0xff),
                (packed, _) => packed >> (byte * 8) & 0xff,
            };
            names.get(index as usize).map(|&name| name.into())
        }
    }
}
