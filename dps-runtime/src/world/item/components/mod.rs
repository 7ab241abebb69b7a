//! The saved form of each item component.

mod behaviour;
pub mod common;

use behaviour::*;
use common::*;

use super::shape::Preset::{EmptyList, Word};
use super::shape::*;
use crate::game::Capability::{self, TooltipDisplay};
use crate::game::Registry;
use crate::id::Id;
use crate::nbt::{Decoded, Nbt, Node};

impl Codec<'_> {
    /// Checks a component's value and gives it in its saved form.
    pub fn component(self, id: Id, node: Node<'_>) -> Decoded<Nbt> {
        if self.game.has(Capability::ItemComponents)
            && !self.game.contains(Registry::DataComponent, id)
        {
            return Err(node.error(self.game.unknown(Registry::DataComponent, id)));
        }
        match id.path() {
            "creative_slot_lock" | "map_post_processing" | "additional_trade_cost" => {
                Err(node.error(format!("`{id}` is never saved, so a pack cannot use it")))
            }
            path => self.decode(&shape_of(path), node),
        }
    }
}

fn shape_of(component: &str) -> Shape {
    match component {
        "custom_data" | "bucket_entity_data" => Shape::Data,
        "entity_data" | "block_entity_data" => Shape::Custom(data_with_id),
        "custom_name" | "item_name" => Shape::Text,
        "lore" => Shape::List(&Shape::Text, 256),
        "damage" | "repair_cost" => NATURAL,
        "max_damage" => POSITIVE,
        "max_stack_size" => Shape::Int(1, 99),
        "map_id" | "map_color" => INT,
        "ominous_bottle_amplifier" => Shape::Int(0, 4),
        "minimum_attack_charge" => FRACTION,
        "potion_duration_scale" => AMOUNT,
        "enchantment_glint_override" => Shape::Bool,
        "rarity" => Shape::Choice(&["common", "uncommon", "rare", "epic"]),
        "item_model" | "tooltip_style" | "note_block_sound" | "provides_pottery_pattern" => {
            Shape::Id
        }
        "fire_resistant"
        | "glider"
        | "hide_tooltip"
        | "hide_additional_tooltip"
        | "intangible_projectile"
        | "waxed" => UNIT,
        "unbreakable" => UNBREAKABLE,
        "enchantments" | "stored_enchantments" => ENCHANTMENTS,
        "attribute_modifiers" => ATTRIBUTE_MODIFIERS,
        "custom_model_data" => CUSTOM_MODEL_DATA,
        "dyed_color" => DYED_COLOR,
        "tooltip_display" => TOOLTIP_DISPLAY,
        "trim" => TRIM,
        "jukebox_playable" => JUKEBOX_PLAYABLE,
        "potion_contents" => POTION_CONTENTS,
        "suspicious_stew_effects" => list(&STEW_EFFECT),
        "fireworks" => FIREWORKS,
        "firework_explosion" => EXPLOSION,
        "writable_book_content" => WRITABLE_BOOK,
        "written_book_content" => WRITTEN_BOOK,
        "lodestone_tracker" => LODESTONE_TRACKER,
        "map_decorations" => Shape::Map(None, &MAP_DECORATION),
        "profile" => PROFILE,
        "recipes" => list(&Shape::Id),
        "bundle_contents" | "charged_projectiles" => list(&Shape::Stack),
        "use_remainder" | "sulfur_cube_content" => Shape::Stack,
        "container" => Shape::Custom(container),
        "container_loot" => CONTAINER_LOOT,
        "banner_patterns" => BANNER_PATTERNS,
        "bees" => BEES,
        "block_state" => Shape::Map(None, &Shape::String),
        "debug_stick_state" => Shape::Map(Some(Registry::Block), &Shape::String),
        "lock" => Shape::Since(Capability::LockPredicate, &Shape::Any, &Shape::String),
        "pot_decorations" => SHERDS,
        "sign_text_front" | "sign_text_back" => SIGN_TEXT,
        "break_sound" => SOUND,
        "damage_type" => Shape::EntryOrInline(Registry::DamageType),
        "instrument" => Shape::EntryOrInline(Registry::Instrument),
        "provides_trim_material" => Shape::EntryOrInline(Registry::TrimMaterial),
        "provides_banner_patterns" => Shape::Set(Registry::BannerPattern),
        _ => behaviour_shape(component).unwrap_or_else(|| variant_shape(component)),
    }
}

/// The components that entities have too.
fn variant_shape(component: &str) -> Shape {
    match component {
        "axolotl/variant" => Shape::Choice(&["lucy", "wild", "gold", "cyan", "blue"]),
        "fox/variant" => Shape::Choice(&["red", "snow"]),
        "horse/variant" => {
            Shape::Choice(&["white", "creamy", "chestnut", "brown", "black", "gray", "dark_brown"])
        }
        "llama/variant" => Shape::Choice(&["creamy", "white", "brown", "gray"]),
        "mooshroom/variant" => Shape::Choice(&["red", "brown"]),
        "parrot/variant" => Shape::Choice(&["red_blue", "blue", "green", "yellow_blue", "gray"]),
        "rabbit/variant" => {
            Shape::Choice(&["brown", "white", "black", "white_splotched", "gold", "salt", "evil"])
        }
        "salmon/size" => Shape::Choice(&["small", "medium", "large"]),
        "tropical_fish/pattern" => Shape::String,
        "painting/variant" => Shape::EntryOrInline(Registry::PaintingVariant),
        "villager/variant" => Shape::Entry(Registry::VillagerType),
        "dye" => DYE,
        _ if component.ends_with("color") || component.ends_with("/collar") => DYE,
        _ if component.ends_with("variant") => Shape::Id,
        _ => Shape::Any,
    }
}

fn data_with_id(codec: Codec<'_>, node: Node<'_>) -> Decoded<Nbt> {
    let data = codec.data(node)?;
    match data.get("id").and_then(Nbt::as_id) {
        Some(id) if codec.game.has(Capability::TypedEntityData) => Ok(data.with("id", id).into()),
        None if codec.game.has(Capability::ItemComponents) => {
            Err(node.error("the key `id` is missing"))
        }
        _ => Ok(data.into()),
    }
}

/// Sorted by slot, and the last entry for a slot wins.
fn container(codec: Codec<'_>, node: Node<'_>) -> Decoded<Nbt> {
    const ENTRY: Shape =
        Shape::Struct(&[required("slot", Shape::Int(0, 255)), required("item", Shape::Stack)]);
    let entries = codec.decode(&Shape::List(&ENTRY, 256), node)?;
    let slot = |entry: &Nbt| entry.as_compound()?.get("slot")?.as_i32();
    let by_slot: std::collections::BTreeMap<_, _> =
        entries.elements().map(|entry| (slot(&entry), entry)).collect();
    Ok(by_slot.into_values().collect())
}

const SHOWN: Field = omitted("show_in_tooltip", Shape::Bool, TRUE).until(TooltipDisplay);
const UNBREAKABLE: Shape = Shape::Struct(&[SHOWN]);

const LEVELS: Shape = Shape::Map(
    Some(Registry::Enchantment),
    &Shape::Since(TooltipDisplay, &Shape::Int(1, 255), &Shape::Int(0, 255)),
);
const ENCHANTMENTS: Shape =
    Shape::Since(TooltipDisplay, &LEVELS, &Shape::Wrapper(&[required("levels", LEVELS), SHOWN]));

const MODIFIERS: Shape = list(&Shape::Struct(&[
    required("type", Shape::Entry(Registry::Attribute)),
    required("uuid", UUID).until(Capability::AttributeModifierIds),
    required("name", Shape::String).until(Capability::AttributeModifierIds),
    required("id", Shape::Id).since(Capability::AttributeModifierIds),
    required("amount", Shape::Double),
    required("operation", OPERATION),
    omitted("slot", SLOT_GROUP, Word("any")),
    optional("display", Shape::Any).since(Capability::Dialogs),
]));
const ATTRIBUTE_MODIFIERS: Shape = Shape::Since(
    TooltipDisplay,
    &MODIFIERS,
    &Shape::Wrapper(&[required("modifiers", MODIFIERS), SHOWN]),
);

const CUSTOM_MODEL_DATA: Shape = Shape::Since(
    Capability::CustomModelDataLists,
    &Shape::Struct(&[
        omitted("floats", list(&FLOAT), EmptyList),
        omitted("flags", list(&Shape::Bool), EmptyList),
        omitted("strings", list(&Shape::String), EmptyList),
        omitted("colors", list(&Shape::Rgb), EmptyList),
    ]),
    &INT,
);

const DYED_COLOR: Shape =
    Shape::Since(TooltipDisplay, &Shape::Rgb, &Shape::Wrapper(&[required("rgb", INT), SHOWN]));

const TOOLTIP_DISPLAY: Shape = Shape::Struct(&[
    omitted("hide_tooltip", Shape::Bool, FALSE),
    omitted("hidden_components", list(&Shape::Entry(Registry::DataComponent)), EmptyList),
]);

const TRIM: Shape = Shape::Struct(&[
    required("material", Shape::EntryOrInline(Registry::TrimMaterial)),
    required("pattern", Shape::EntryOrInline(Registry::TrimPattern)),
    SHOWN,
]);

const JUKEBOX_PLAYABLE: Shape =
    Shape::Since(TooltipDisplay, &Shape::Id, &Shape::Struct(&[required("song", Shape::Id), SHOWN]));

const POTION_CONTENTS: Shape = Shape::Wrapper(&[
    optional("potion", Shape::Entry(Registry::Potion)),
    optional("custom_color", INT),
    omitted("custom_effects", list(&EFFECT), EmptyList),
    optional("custom_name", Shape::String).since(Capability::BehaviourComponents),
]);

const STEW_EFFECT: Shape = Shape::Struct(&[
    required("id", Shape::Entry(Registry::Effect)),
    omitted("duration", INT, Preset::Number(160.0)),
]);

const COLORS: Shape = Shape::Since(TooltipDisplay, &list(&INT), &Shape::IntArray);
const EXPLOSION: Shape = Shape::Struct(&[
    required("shape", FIREWORK_SHAPE),
    omitted("colors", COLORS, EmptyList),
    omitted("fade_colors", COLORS, EmptyList),
    omitted("has_trail", Shape::Bool, FALSE),
    omitted("has_twinkle", Shape::Bool, FALSE),
]);
const FIREWORKS: Shape = Shape::Struct(&[
    omitted("flight_duration", Shape::Byte, ZERO),
    omitted("explosions", Shape::List(&EXPLOSION, 256), EmptyList),
]);

const FILTERED_STRING: Shape =
    Shape::Wrapper(&[required("raw", Shape::String), optional("filtered", Shape::String)]);
const WRITABLE_BOOK: Shape =
    Shape::Struct(&[omitted("pages", Shape::List(&FILTERED_STRING, 100), EmptyList)]);
const WRITTEN_BOOK: Shape = Shape::Struct(&[
    required("title", FILTERED_STRING),
    required("author", Shape::String),
    omitted("generation", Shape::Int(0, 3), ZERO),
    omitted("pages", list(&Shape::Custom(page)), EmptyList),
    omitted("resolved", Shape::Bool, FALSE),
]);

fn page(codec: Codec<'_>, node: Node<'_>) -> Decoded<Nbt> {
    const FIELDS: &[Field] = &[required("raw", Shape::Text), optional("filtered", Shape::Text)];
    Ok(match node.get("raw") {
        Some(_) => codec.fields(FIELDS, node)?.into(),
        None => crate::nbt::compound! { "raw" => codec.decode(&Shape::Text, node)? }.into(),
    })
}

const LODESTONE_TRACKER: Shape = Shape::Struct(&[
    optional(
        "target",
        Shape::Struct(&[required("dimension", Shape::Id), required("pos", Shape::IntArray)]),
    ),
    omitted("tracked", Shape::Bool, TRUE),
]);

const MAP_DECORATION: Shape = Shape::Struct(&[
    required("type", Shape::Entry(Registry::MapDecoration)),
    required("x", Shape::Double),
    required("z", Shape::Double),
    required("rotation", FLOAT),
]);

const CONTAINER_LOOT: Shape =
    Shape::Struct(&[required("loot_table", Shape::Id), omitted("seed", Shape::Long, ZERO)]);
