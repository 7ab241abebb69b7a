//! The components that say what using, wearing or swinging an item does.

use super::common::{EFFECT, SOUND};
use crate::game::Capability::BehaviourComponents;
use crate::game::Registry;
use crate::nbt::{Decoded, Nbt, Node};
use crate::world::item::shape::Preset::{EmptyList, Number, Word};
use crate::world::item::shape::*;

pub fn behaviour_shape(component: &str) -> Option<Shape> {
    Some(Shape::Struct(match component {
        "attack_range" => ATTACK_RANGE,
        "blocks_attacks" => BLOCKS_ATTACKS,
        "consumable" => CONSUMABLE,
        "damage_resistant" => const { &[required("types", Shape::Set(Registry::DamageType))] },
        "death_protection" => const { &[omitted("death_effects", CONSUME_EFFECTS, EmptyList)] },
        "enchantable" => const { &[required("value", POSITIVE)] },
        "equippable" => EQUIPPABLE,
        "food" => FOOD,
        "kinetic_weapon" => KINETIC_WEAPON,
        "piercing_weapon" => PIERCING_WEAPON,
        "repairable" => const { &[required("items", Shape::Set(Registry::Item))] },
        "swing_animation" | "attack_animation" | "interact_animation" => SWING_ANIMATION,
        "tool" => TOOL,
        "use_cooldown" => USE_COOLDOWN,
        "use_effects" => USE_EFFECTS,
        "villager_food" => const { &[required("nutrition", POSITIVE)] },
        "weapon" => WEAPON,
        _ => return None,
    }))
}

const REACH: Shape = Shape::Float(0.0, 64.0);
const ATTACK_RANGE: &[Field] = &[
    omitted("min_reach", REACH, ZERO),
    omitted("max_reach", REACH, Number(3.0)),
    omitted("min_creative_reach", REACH, ZERO),
    omitted("max_creative_reach", REACH, Number(5.0)),
    omitted("hitbox_margin", FRACTION, Number(0.3)),
    omitted("mob_factor", Shape::Float(0.0, 2.0), Number(1.0)),
];

const DAMAGE_REDUCTION: Shape = Shape::Struct(&[
    omitted("horizontal_blocking_angle", AMOUNT, Number(90.0)),
    optional("type", Shape::Set(Registry::DamageType)),
    required("base", FLOAT),
    required("factor", FLOAT),
]);
const ITEM_DAMAGE: Shape = Shape::Struct(&[
    required("threshold", AMOUNT),
    required("base", FLOAT),
    required("factor", FLOAT),
]);
const BLOCKS_ATTACKS: &[Field] = &[
    omitted("block_delay_seconds", AMOUNT, ZERO),
    omitted("disable_cooldown_scale", AMOUNT, Number(1.0)),
    optional("damage_reductions", list(&DAMAGE_REDUCTION)),
    optional("item_damage", ITEM_DAMAGE),
    optional("bypassed_by", Shape::Set(Registry::DamageType)),
    optional("block_sound", SOUND),
    optional("disabled_sound", SOUND),
];

const ANIMATION: Shape = Shape::Choice(&[
    "none",
    "eat",
    "drink",
    "block",
    "bow",
    "trident",
    "spear",
    "crossbow",
    "spyglass",
    "toot_horn",
    "brush",
    "bundle",
]);
const CONSUME_EFFECTS: Shape = list(&Shape::Custom(consume_effect));
const CONSUMABLE: &[Field] = &[
    omitted("consume_seconds", AMOUNT, Number(1.6)),
    omitted("animation", ANIMATION, Word("eat")),
    omitted("sound", SOUND, Word("minecraft:entity.generic.eat")),
    omitted("has_consume_particles", Shape::Bool, TRUE),
    omitted("on_consume_effects", CONSUME_EFFECTS, EmptyList),
];

fn consume_effect(codec: Codec<'_>, node: Node<'_>) -> Decoded<Nbt> {
    const KINDS: &[(&str, &[Field])] = &[
        (
            "apply_effects",
            &[required("effects", list(&EFFECT)), omitted("probability", FRACTION, Number(1.0))],
        ),
        ("remove_effects", &[required("effects", Shape::Set(Registry::Effect))]),
        ("clear_all_effects", &[]),
        ("teleport_randomly", &[omitted("diameter", AMOUNT, Number(16.0))]),
        ("play_sound", &[required("sound", SOUND)]),
    ];
    let kind = node.field("type")?;
    let id = kind.id()?;
    match KINDS.iter().find(|(name, _)| id.vanilla_path() == Some(name)) {
        Some((_, fields)) => Ok(codec.fields(fields, node)?.with("type", id).into()),
        None => Err(kind.not_one_of(KINDS.iter().map(|(name, _)| *name))),
    }
}

const EQUIPPABLE: &[Field] = &[
    required(
        "slot",
        Shape::Choice(&["mainhand", "offhand", "feet", "legs", "chest", "head", "body", "saddle"]),
    ),
    omitted("equip_sound", SOUND, Word("minecraft:item.armor.equip_generic")),
    optional("model", Shape::Id).until(crate::game::Capability::CustomModelDataLists),
    optional("asset_id", Shape::Id).since(crate::game::Capability::CustomModelDataLists),
    optional("camera_overlay", Shape::Id),
    optional("allowed_entities", Shape::Set(Registry::EntityType)),
    omitted("dispensable", Shape::Bool, TRUE),
    omitted("swappable", Shape::Bool, TRUE),
    omitted("damage_on_hurt", Shape::Bool, TRUE),
    omitted("equip_on_interact", Shape::Bool, FALSE),
    omitted("can_be_sheared", Shape::Bool, FALSE),
    omitted("shearing_sound", SOUND, Word("minecraft:item.shears.snip")),
];

const FOOD_EFFECT: Shape =
    Shape::Struct(&[required("effect", EFFECT), omitted("probability", FRACTION, Number(1.0))]);
const FOOD: &[Field] = &[
    required("nutrition", NATURAL),
    required("saturation", FLOAT),
    omitted("can_always_eat", Shape::Bool, FALSE),
    omitted("eat_seconds", AMOUNT, Number(1.6)).until(BehaviourComponents),
    omitted("effects", list(&FOOD_EFFECT), EmptyList).until(BehaviourComponents),
    optional("using_converts_to", Shape::Any).until(BehaviourComponents),
];

const CHARGE: Shape = Shape::Struct(&[
    required("max_duration_ticks", NATURAL),
    omitted("min_speed", FLOAT, ZERO),
    omitted("min_relative_speed", FLOAT, ZERO),
]);
const KINETIC_WEAPON: &[Field] = &[
    omitted("contact_cooldown_ticks", NATURAL, Number(10.0)),
    omitted("delay_ticks", NATURAL, ZERO),
    optional("dismount_conditions", CHARGE),
    optional("knockback_conditions", CHARGE),
    optional("damage_conditions", CHARGE),
    omitted("forward_movement", FLOAT, ZERO),
    omitted("damage_multiplier", FLOAT, Number(1.0)),
    optional("sound", SOUND),
    optional("hit_sound", SOUND),
];

const PIERCING_WEAPON: &[Field] = &[
    omitted("deals_knockback", Shape::Bool, TRUE),
    omitted("dismounts", Shape::Bool, FALSE),
    optional("sound", SOUND),
    optional("hit_sound", SOUND),
];

const SWING_ANIMATION: &[Field] = &[
    omitted("type", Shape::Choice(&["none", "whack", "stab"]), Word("whack")),
    omitted("duration", POSITIVE, Number(6.0)),
];

const TOOL_RULE: Shape = Shape::Struct(&[
    required("blocks", Shape::Set(Registry::Block)),
    optional("speed", AMOUNT),
    optional("correct_for_drops", Shape::Bool),
]);
const TOOL: &[Field] = &[
    required("rules", list(&TOOL_RULE)),
    omitted("default_mining_speed", FLOAT, Number(1.0)),
    omitted("damage_per_block", NATURAL, Number(1.0)),
    omitted("can_destroy_blocks_in_creative", Shape::Bool, TRUE),
];

const USE_COOLDOWN: &[Field] = &[
    required("seconds", Shape::Float(f32::MIN_POSITIVE, f32::MAX)),
    optional("cooldown_group", Shape::Id),
];

const USE_EFFECTS: &[Field] = &[
    omitted("can_sprint", Shape::Bool, FALSE),
    omitted("interact_vibrations", Shape::Bool, TRUE),
    omitted("speed_multiplier", FRACTION, Number(0.2)),
];

const WEAPON: &[Field] = &[
    omitted("item_damage_per_attack", NATURAL, Number(1.0)),
    omitted("disable_blocking_for_seconds", AMOUNT, ZERO),
];
