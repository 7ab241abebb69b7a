//! The effects of an enchantment that a pack defines.

use super::value::ValueEffect;
use crate::game::{Attribute, AttributeOperation, Registry};
use crate::id::{Id, name};
use crate::logic::action::{self, Damage};
use crate::logic::library::{Decoder, IdSet, type_name};
use crate::logic::loot::ContextKind;
use crate::logic::number::{LevelValue, Number, round};
use crate::logic::predicate::Predicate;
use crate::logic::{Context, entity};
use crate::nbt::{Decoded, Node};
use crate::world::Request;
use crate::world::entity::EntityId;
use crate::world::geometry::{Vec3, floor};
use crate::world::player::{ActiveEffect, OPERATIONS};
use crate::world::source::Source;

#[derive(Default)]
pub(super) struct Effects {
    pub attributes: Vec<AttributeEffect>,
    pub tick: Vec<Conditional<EntityEffect>>,
    pub hit_block: Vec<Conditional<EntityEffect>>,
    pub location_changed: Vec<Conditional<EntityEffect>>,
    pub post_attack: Vec<Conditional<AttackEffect>>,
    pub damage: Vec<Conditional<ValueEffect>>,
    /// Whether it has effects on combat that nothing here applies.
    pub changes_defense: bool,
}

pub(super) struct Conditional<T> {
    pub requirements: Option<Predicate>,
    pub effect: T,
}

pub(super) struct AttackEffect {
    pub enchanted: Party,
    pub affected: Party,
    pub effect: EntityEffect,
}

#[derive(Clone, Copy, PartialEq, Eq)]
pub(super) enum Party {
    Attacker,
    DamagingEntity,
    Victim,
}

pub(super) struct AttributeEffect {
    pub attribute: Attribute,
    pub id: Id,
    pub amount: LevelValue,
    pub operation: AttributeOperation,
}

pub(super) enum EntityEffect {
    All(Vec<EntityEffect>),
    RunFunction(Id),
    ApplyMobEffect {
        choices: IdSet,
        seconds: [LevelValue; 2],
        amplifier: [LevelValue; 2],
    },
    Damage {
        kind: Id,
        amount: [LevelValue; 2],
    },
    Ignite(LevelValue),
    Summon(IdSet),
    Exhaust(LevelValue),
    /// Only `location_changed` has it.
    Attribute(AttributeEffect),
    /// Only a client would notice it.
    Cosmetic,
    Unmodelled,
}

impl Effects {
    pub fn decode(node: Node<'_>, decoder: &mut Decoder<'_>) -> Decoded<Effects> {
        let mut effects = Effects::default();
        for (key, list) in node.entries()? {
            let kind = key.as_str().trim_start_matches("minecraft:");
            decoder.within(context_of(kind), |decoder| effects.add(kind, list, decoder))?;
        }
        Ok(effects)
    }

    /// Kinds that act only on what dps does not model are checked, and not kept.
    fn add(&mut self, kind: &str, list: Node<'_>, decoder: &mut Decoder<'_>) -> Decoded<()> {
        let on_entity = |entry: Node<'_>, decoder: &mut Decoder<'_>| {
            EntityEffect::decode(entry.field("effect")?, decoder)
        };
        let on_value = |entry: Node<'_>, decoder: &mut Decoder<'_>| {
            ValueEffect::decode(entry.field("effect")?, decoder)
        };
        match kind {
            "attributes" => {
                self.attributes = list.list(|entry| AttributeEffect::decode(entry, decoder))?
            }
            "tick" => self.tick = conditionals(list, decoder, on_entity)?,
            "hit_block" => self.hit_block = conditionals(list, decoder, on_entity)?,
            "location_changed" => self.location_changed = conditionals(list, decoder, on_entity)?,
            "post_attack" => self.post_attack = conditionals(list, decoder, AttackEffect::decode)?,
            "damage" => self.damage = conditionals(list, decoder, on_value)?,
            "projectile_spawned" | "post_piercing_attack" => {
                drop(conditionals(list, decoder, on_entity)?)
            }
            "damage_immunity" | "damage_protection" | "armor_effectiveness" => {
                conditionals(list, decoder, |entry, _| entry.field("effect").map(drop))?;
                self.changes_defense = true;
            }
            "crossbow_charge_time" | "trident_spin_attack_strength" => {
                drop(ValueEffect::decode(list, decoder)?)
            }
            "crossbow_charging_sounds"
            | "trident_sound"
            | "prevent_armor_change"
            | "prevent_equipment_drop" => {}
            _ if context_of(kind) != ContextKind::GENERIC => {
                drop(conditionals(list, decoder, on_value)?)
            }
            _ => return Err(list.error(format!("unknown kind of enchantment effect `{kind}`"))),
        }
        Ok(())
    }
}

/// The context of the requirements of each kind that has them.
fn context_of(kind: &str) -> ContextKind {
    match kind {
        "damage"
        | "damage_immunity"
        | "damage_protection"
        | "armor_effectiveness"
        | "post_attack"
        | "knockback"
        | "equipment_drops"
        | "smash_damage_per_fallen_block" => ContextKind::ENCHANTED_DAMAGE,
        "tick"
        | "projectile_spawned"
        | "post_piercing_attack"
        | "projectile_count"
        | "projectile_spread"
        | "fishing_luck_bonus"
        | "fishing_time_reduction"
        | "mob_experience"
        | "trident_return_acceleration" => ContextKind::ENCHANTED_ENTITY,
        "ammo_use"
        | "block_experience"
        | "item_damage"
        | "projectile_piercing"
        | "repair_with_xp" => ContextKind::ENCHANTED_ITEM,
        "location_changed" => ContextKind::ENCHANTED_LOCATION,
        "hit_block" => ContextKind::HIT_BLOCK,
        _ => ContextKind::GENERIC,
    }
}

fn conditionals<T>(
    list: Node<'_>,
    decoder: &mut Decoder<'_>,
    decode: impl Fn(Node<'_>, &mut Decoder<'_>) -> Decoded<T>,
) -> Decoded<Vec<Conditional<T>>> {
    list.list(|entry| {
        let requirements = entry.opt("requirements", |node| Predicate::read(node, decoder))?;
        Ok(Conditional { requirements, effect: decode(entry, decoder)? })
    })
}

impl AttackEffect {
    fn decode(entry: Node<'_>, decoder: &mut Decoder<'_>) -> Decoded<AttackEffect> {
        let parties = [
            ("attacker", Party::Attacker),
            ("damaging_entity", Party::DamagingEntity),
            ("victim", Party::Victim),
        ];
        Ok(AttackEffect {
            enchanted: entry.field("enchanted")?.choice(&parties)?,
            affected: entry.field("affected")?.choice(&parties)?,
            effect: EntityEffect::decode(entry.field("effect")?, decoder)?,
        })
    }
}

impl AttributeEffect {
    fn decode(node: Node<'_>, decoder: &mut Decoder<'_>) -> Decoded<AttributeEffect> {
        let written = node.field("attribute")?;
        let attribute =
            decoder.game.attribute(decoder.library.decode_id(written, Registry::Attribute)?);
        Ok(AttributeEffect {
            attribute: attribute.ok_or_else(|| written.expected("an attribute"))?,
            id: node.field("id")?.id()?,
            amount: LevelValue::decode(node.field("amount")?, decoder)?,
            operation: node.field("operation")?.choice(&OPERATIONS)?,
        })
    }
}

/// What an effect lands on.
#[derive(Clone, Copy)]
pub(super) struct Impact {
    pub level: i32,
    /// Who holds or wears the item.
    pub owner: EntityId,
    pub target: EntityId,
    pub position: Vec3,
}

impl EntityEffect {
    fn decode(node: Node<'_>, decoder: &mut Decoder<'_>) -> Decoded<EntityEffect> {
        let library = decoder.library;
        let mut value = |key| LevelValue::decode(node.field(key)?, decoder);
        let kind = node.field("type")?;
        Ok(match type_name(kind)? {
            "run_function" => EntityEffect::RunFunction(node.field("function")?.id()?),
            "apply_mob_effect" => EntityEffect::ApplyMobEffect {
                choices: library.decode_set(node.field("to_apply")?, Registry::Effect)?,
                seconds: [value("min_duration")?, value("max_duration")?],
                amplifier: [value("min_amplifier")?, value("max_amplifier")?],
            },
            "damage_entity" => EntityEffect::Damage {
                kind: library.decode_id(node.field("damage_type")?, Registry::DamageType)?,
                amount: [value("min_damage")?, value("max_damage")?],
            },
            "ignite" => EntityEffect::Ignite(value("duration")?),
            "apply_exhaustion" => EntityEffect::Exhaust(value("amount")?),
            "summon_entity" => EntityEffect::Summon(
                library.decode_set(node.field("entity")?, Registry::EntityType)?,
            ),
            "attribute" => EntityEffect::Attribute(AttributeEffect::decode(node, decoder)?),
            "all_of" => EntityEffect::All(decoder.nested(node, |decoder| {
                node.field("effects")?.list(|inner| EntityEffect::decode(inner, decoder))
            })?),
            "play_sound" | "spawn_particles" => EntityEffect::Cosmetic,
            "apply_impulse"
            | "change_item_damage"
            | "damage_item"
            | "explode"
            | "replace_block"
            | "replace_disk"
            | "set_block_properties" => EntityEffect::Unmodelled,
            other => return Err(kind.error(format!("unknown enchantment effect `{other}`"))),
        })
    }

    /// The attribute modifiers that it holds while it is active.
    pub fn attributes(&self) -> Vec<&AttributeEffect> {
        match self {
            EntityEffect::Attribute(effect) => vec![effect],
            EntityEffect::All(effects) => {
                effects.iter().flat_map(EntityEffect::attributes).collect()
            }
            _ => Vec::new(),
        }
    }

    pub fn apply(&self, cx: &mut Context<'_>, impact: Impact) {
        let Impact { level, owner, target, position } = impact;
        let source = Source { position, ..Source::of(target, cx.world.entities.get(target)) };
        let random = &mut cx.world.random.general;
        let mut draw =
            |ends: &[LevelValue; 2]| f32::between(random, ends[0].at(level), ends[1].at(level));
        match self {
            EntityEffect::All(effects) => {
                effects.iter().for_each(|effect| effect.apply(cx, impact))
            }
            EntityEffect::RunFunction(function) => {
                cx.world.requests.push(Request::Call(*function, source))
            }
            EntityEffect::ApplyMobEffect { choices, seconds, amplifier } => {
                let (ticks, amplifier) =
                    (round(draw(seconds) * 20.0), round(draw(amplifier)).clamp(0, 255));
                if let Some(id) = pick(cx, choices) {
                    action::add_effect(cx, target, ActiveEffect::new(id, ticks, amplifier as u8));
                }
            }
            EntityEffect::Damage { kind, amount } => {
                let damage = Damage::new(*kind, draw(amount)).by(owner);
                action::hurt(cx, target, &damage);
            }
            EntityEffect::Ignite(seconds) => {
                let entity = cx.world.entities.edit(target);
                let ticks = floor((seconds.at(level) * 20.0).into());
                entity.set_int(name!("Fire"), ticks.max(entity.int(name!("Fire"))));
            }
            EntityEffect::Summon(choices) => {
                if let Some(kind) = pick(cx, choices).and_then(|id| cx.game().entity_type(id)) {
                    // As in the game, an entity that cannot be made is passed over.
                    entity::summon(&mut cx.from(&source), kind, position, None).ok();
                }
            }
            EntityEffect::Exhaust(amount) => action::exhaust(cx.world, target, amount.at(level)),
            EntityEffect::Attribute(_) | EntityEffect::Cosmetic => {}
            EntityEffect::Unmodelled => cx
                .unsupported("enchantment effects that push, explode, wear items or change blocks"),
        }
    }
}

fn pick(cx: &mut Context<'_>, choices: &IdSet) -> Option<Id> {
    choices.ids().get(cx.world.random.general.below(choices.ids().len() as i32) as usize).copied()
}
