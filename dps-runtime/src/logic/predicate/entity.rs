//! Tests of an entity.

use super::location::Fluid;
use super::measure::{Movement, decode_distance, decode_movement};
use super::{Checks, ItemTest, LocationPredicate, Match, Probe, Under, entity_component, specific};
use crate::game::{Capability, Registry};
use crate::id::{Id, Name, name};
use crate::logic::item::ComponentTests;
use crate::logic::library::Decoder;
use crate::logic::loot::decode_slots;
use crate::logic::{action, entity};
use crate::nbt::{Compound, Decoded, Nbt, Node};
use crate::world::entity::{Entity, EntityId};
use crate::world::geometry::Vec3;
use crate::world::player::{ActiveEffect, EquipmentSlot, Living};

/// An entity, and the place that distances to it are measured from.
pub struct Subject {
    pub id: EntityId,
    pub origin: Option<Vec3>,
}

impl Subject {
    pub(super) fn entity<'a>(&self, probe: Probe<'a>) -> &'a Entity {
        probe.world.entities.get(self.id)
    }

    pub(super) fn living<'a>(&self, probe: Probe<'a>) -> Option<&'a Living> {
        self.entity(probe).living.as_deref()
    }

    /// One field of its NBT.
    pub(super) fn field(&self, probe: Probe<'_>, key: Name) -> Option<Nbt> {
        entity::saved_field(probe.world, self.id, key)
    }

    pub(super) fn number(&self, probe: Probe<'_>, key: Name) -> i32 {
        self.field(probe, key).and_then(|value| value.as_i32()).unwrap_or(0)
    }
}

pub struct EntityPredicate(Checks<Subject>);

/// The keys that mean the same in every release, each with the change that brought it.
const SHARED_KEYS: &[(&str, Option<Capability>)] = &[
    ("distance", None),
    ("movement", Some(Capability::MovementPredicates)),
    ("location", None),
    ("stepping_on", None),
    ("movement_affected_by", Some(Capability::MovementPredicates)),
    ("effects", None),
    ("flags", None),
    ("equipment", None),
    ("vehicle", None),
    ("passenger", None),
    ("targeted_entity", None),
    ("periodic_tick", Some(Capability::MovementPredicates)),
    ("team", None),
    ("slots", Some(Capability::IdSetPredicates)),
    ("components", Some(Capability::EntityComponents)),
    ("predicates", Some(Capability::EntityComponents)),
    ("nbt", None),
];

impl EntityPredicate {
    pub fn decode(node: Node<'_>, decoder: &mut Decoder<'_>) -> Decoded<EntityPredicate> {
        let is_keyed = decoder.has(Capability::KeyedEntityPredicates);
        let mut checks = Checks::new();
        for (key, value) in node.entries()? {
            let key = if is_keyed { known_key(key, value, decoder)? } else { key.as_str() };
            let is_read = match key {
                "type" | "type_specific" => !is_keyed,
                _ if is_keyed => true,
                _ => SHARED_KEYS.iter().any(|&(own, since)| {
                    own == key && since.is_none_or(|since| decoder.has(since))
                }),
            };
            if is_read {
                decoder.nested(value, |decoder| add_part(&mut checks, key, value, decoder))?;
            }
        }
        Ok(EntityPredicate(checks))
    }

    pub fn check(&self, probe: Probe<'_>, entity: Option<EntityId>, origin: Option<Vec3>) -> Match {
        self.0.check(probe, &Subject { id: probe.present(entity, "an entity")?, origin })
    }
}

fn known_key(key: Name, value: Node<'_>, decoder: &Decoder<'_>) -> Decoded<&'static str> {
    let (game, registry) = (decoder.game, Registry::EntitySubPredicate);
    if let Some(id) = Id::parse(key.as_str()).filter(|&id| game.contains(registry, id)) {
        return Ok(id.path());
    }
    let error = value.error(format!("an entity predicate has no key `{key}`"));
    let since = Capability::KeyedEntityPredicates.since();
    Err(match key.as_str() {
        "type" => error.help(format!("`type` became `entity_type` in {since}")),
        "type_specific" => {
            error.help(format!("from {since} the kind is in the key, as in `type_specific/player`"))
        }
        key => error.suggest(key, game.ids(registry).iter().map(|id| id.path())),
    })
}

fn add_part(
    checks: &mut Checks<Subject>,
    key: &'static str,
    node: Node<'_>,
    decoder: &mut Decoder<'_>,
) -> Decoded<()> {
    match key {
        "type" | "entity_type" => {
            let types = decoder.library.decode_set(node, Registry::EntityType)?;
            checks.push(key, move |probe, subject| {
                let kind = subject.entity(probe).kind;
                probe.expect(types.has_index(kind.0), &types, kind.id(probe.game()))
            });
        }
        "distance" => {
            let distance = decode_distance(node)?;
            checks.push(key, move |probe, subject| {
                let origin = probe.present(subject.origin, "an origin")?;
                distance.check(probe, &(origin - subject.entity(probe).position()))
            });
        }
        "movement" => {
            let movement = decode_movement(node)?;
            checks.push(key, move |probe, subject| {
                let entity = subject.entity(probe);
                movement.check(
                    probe,
                    &Movement {
                        velocity: entity.motion * 20.0,
                        fall_distance: entity.fall_distance,
                    },
                )
            });
        }
        "location" | "stepping_on" | "movement_affected_by" => {
            add_place(checks, key, node, decoder)?
        }
        "vehicle" | "passenger" | "targeted_entity" => add_relative(checks, key, node, decoder)?,
        "periodic_tick" => {
            let period = node.within(Node::int, 1..=i32::MAX)?;
            checks.push(key, move |probe, subject| {
                // Only players count their ticks, so others go by the game time.
                let player = subject.entity(probe).player.as_ref();
                let age = player.map_or(probe.world.time, |player| player.ticks_lived);
                probe.expect(
                    age % i64::from(period) == 0,
                    format_args!("a multiple of {period}"),
                    age,
                )
            });
        }
        "team" => {
            let wanted = node.name()?;
            checks.push(key, move |probe, subject| {
                let team = probe.world.boards.team_of(subject.entity(probe).holder());
                probe.expect(team == Some(wanted), wanted, team.map_or("no team", Name::as_str))
            });
        }
        "nbt" => {
            let pattern = decoder.compound(node)?;
            checks.push(key, move |probe, subject| has_nbt(probe, subject, &pattern));
        }
        "components" | "predicates" => {
            let written = Nbt::from(Compound::new().with(key, node.data()));
            let tests = ComponentTests::decode(Node::root(&written), decoder.library)
                .map_err(|error| node.error(error.to_string()))?;
            checks.push(key, move |probe, subject| {
                let holds =
                    tests.test(&|id| entity_component(probe.world, subject.id, id), probe.library);
                probe.expect(holds, &written, "other components")
            });
        }
        _ => {
            let inner = decode_group(key, node, decoder)?;
            checks.push(key, move |probe, subject| inner.check(probe, subject));
        }
    }
    Ok(())
}

fn decode_group(key: &str, node: Node<'_>, decoder: &mut Decoder<'_>) -> Decoded<Checks<Subject>> {
    match key {
        "effects" => decode_effects(node, decoder).map(|Effects(checks)| checks),
        "flags" => decode_flags(node, decoder),
        "equipment" => decode_equipment(node, decoder),
        "slots" => decode_slot_tests(node, decoder),
        "entity_tags" => decode_tags(node),
        "type_specific" => {
            specific::decode(specific::kind(node.field("type")?, decoder)?, node, decoder)
        }
        _ => specific::decode(key.trim_start_matches("type_specific/"), node, decoder),
    }
}

fn add_place(
    checks: &mut Checks<Subject>,
    key: &'static str,
    node: Node<'_>,
    decoder: &Decoder<'_>,
) -> Decoded<()> {
    let location = LocationPredicate::decode(node, decoder)?;
    let needs_ground = key == "stepping_on" && decoder.has(Capability::GroundedSteppingOn);
    let depth = match key {
        "stepping_on" => Some(1.0e-5),
        "movement_affected_by" => Some(0.500_001),
        _ => None,
    };
    checks.push(key, move |probe, subject| {
        let entity = subject.entity(probe);
        probe.expect(
            entity.on_ground || !needs_ground,
            "an entity on the ground",
            "one in the air",
        )?;
        let below = |depth| (entity.position() - Vec3::new(0.0, depth, 0.0)).block().center();
        location.check(probe, depth.map_or(entity.position(), below))
    });
    Ok(())
}

fn add_relative(
    checks: &mut Checks<Subject>,
    key: &'static str,
    node: Node<'_>,
    decoder: &mut Decoder<'_>,
) -> Decoded<()> {
    let other = EntityPredicate::decode(node, decoder)?;
    match key {
        "vehicle" => checks.push(key, move |probe, subject| {
            other.check(probe, subject.entity(probe).vehicle(), subject.origin)
        }),
        "passenger" => checks.push(key, move |probe, subject| {
            let riders = subject.entity(probe).passengers();
            let matching = riders
                .iter()
                .find(|&&rider| other.check(probe, Some(rider), subject.origin).is_ok());
            probe.present(matching, "a passenger that matches").map(drop)
        }),
        // Mobs have no AI, so none has a target.
        _ => checks.push(key, move |probe, subject| other.check(probe, None, subject.origin)),
    }
    Ok(())
}

/// Saves only the fields that the pattern names.
fn has_nbt(probe: Probe<'_>, subject: &Subject, pattern: &Compound) -> Match {
    pattern.iter().try_for_each(|(key, wanted)| match subject.field(probe, key) {
        Some(found) => probe.expect(found.matches(wanted), wanted, found).under(key),
        None => probe.expect(false, wanted, "nothing").under(key),
    })
}

/// Tests of the effects that an entity has.
pub struct Effects(Checks<Subject>);

impl Effects {
    pub fn check(&self, probe: Probe<'_>, id: EntityId) -> Match {
        self.0.check(probe, &Subject { id, origin: None })
    }
}

pub fn decode_effects(node: Node<'_>, decoder: &Decoder<'_>) -> Decoded<Effects> {
    let mut checks = Checks::<Subject>::new();
    for (key, value) in node.entries()? {
        let id = decoder.key_id(key, value, Registry::Effect)?;
        let mut details = Checks::<ActiveEffect>::new();
        details.int(value, "amplifier", |_, effect| effect.amplifier.into())?;
        details.int(value, "duration", |_, effect| effect.duration)?;
        details.flag(value, "ambient", |_, effect| effect.ambient)?;
        details.flag(value, "visible", |_, effect| effect.show_particles)?;
        checks.push(id.as_str(), move |probe, subject| {
            let effect = subject.living(probe).and_then(|living| living.effect(id));
            details.check(probe, probe.present(effect, "the effect")?)
        });
    }
    Ok(Effects(checks))
}

fn decode_flags(node: Node<'_>, decoder: &Decoder<'_>) -> Decoded<Checks<Subject>> {
    let mut checks = Checks::<Subject>::new();
    checks.flag(node, "is_on_fire", |probe, subject| {
        subject.number(probe, name!("Fire")) > 0
            && !subject.entity(probe).kind.is_fire_immune(probe.game())
    })?;
    checks.flag(node, "is_sneaking", |probe, subject| {
        subject.living(probe).is_some_and(|living| living.is_sneaking)
    })?;
    checks.flag(node, "is_sprinting", |probe, subject| {
        subject.living(probe).is_some_and(|living| living.is_sprinting)
    })?;
    checks.flag(node, "is_swimming", |probe, subject| {
        subject.living(probe).is_some_and(|living| living.is_swimming)
    })?;
    checks.add(node, "is_baby", Node::bool, |probe, &wanted, subject| {
        match subject.living(probe) {
            Some(_) => probe.equal(wanted, is_baby(subject.entity(probe))),
            None => Ok(()),
        }
    })?;
    if decoder.has(Capability::MovementPredicates) {
        checks.flag(node, "is_on_ground", |probe, subject| subject.entity(probe).on_ground)?;
        checks.flag(node, "is_flying", |probe, subject| {
            is_gliding(probe, subject)
                || subject.entity(probe).player.as_ref().is_some_and(|player| player.is_flying)
        })?;
    }
    if decoder.has(Capability::WaterAndGlidingFlags) {
        checks.flag(node, "is_fall_flying", is_gliding)?;
        checks.flag(node, "is_in_water", |probe, subject| {
            let entity = subject.entity(probe);
            let state = probe.world.blocks.get(entity.dimension(), entity.position().block());
            Fluid::of(probe.game(), state).id.path().ends_with("water")
        })?;
    }
    Ok(checks)
}

fn is_baby(entity: &Entity) -> bool {
    entity.int(name!("Age")) < 0 || entity.flag(name!("IsBaby")) || entity.flag(name!("Small"))
}

fn is_gliding(probe: Probe<'_>, subject: &Subject) -> bool {
    subject.living(probe).is_some_and(|living| living.is_gliding)
}

fn decode_equipment(node: Node<'_>, decoder: &Decoder<'_>) -> Decoded<Checks<Subject>> {
    let mut checks = Checks::<Subject>::new();
    let item = |node| ItemTest::decode(node, decoder.library);
    for slot in EquipmentSlot::ALL.into_iter().filter(|&slot| slot != EquipmentSlot::Saddle) {
        checks.add(node, slot.name(), item, move |probe, predicate, subject| {
            predicate.check(
                probe,
                probe.present(subject.entity(probe).equipment(slot), "a living entity")?,
            )
        })?;
    }
    Ok(checks)
}

fn decode_slot_tests(node: Node<'_>, decoder: &Decoder<'_>) -> Decoded<Checks<Subject>> {
    let mut checks = Checks::<Subject>::new();
    for (key, value) in node.entries()? {
        let slots = decode_slots(key.as_str(), value, decoder)?;
        let predicate = ItemTest::decode(value, decoder.library)?;
        checks.push(key.as_str(), move |probe, subject| {
            let mut stacks =
                slots.iter().filter_map(|&slot| action::slot(probe.world, subject.id, slot));
            probe.expect(
                stacks.any(|stack| predicate.holds(probe, &stack)),
                &predicate,
                "no such item",
            )
        });
    }
    Ok(checks)
}

fn decode_tags(node: Node<'_>) -> Decoded<Checks<Subject>> {
    type Rule = fn(usize, usize) -> bool;
    let rules: [(&str, Rule); 3] = [
        ("any_of", |held, _| held > 0),
        ("all_of", |held, all| held == all),
        ("none_of", |held, _| held == 0),
    ];
    let mut checks = Checks::<Subject>::new();
    for (key, rule) in rules {
        checks.add(
            node,
            key,
            |node| node.list(Node::name),
            move |probe, tags, subject| {
                let entity = subject.entity(probe);
                let held = tags.iter().filter(|&&tag| entity.has_tag(tag)).count();
                probe.expect(
                    rule(held, tags.len()),
                    format_args!("{tags:?}"),
                    format_args!("{:?}", entity.tags()),
                )
            },
        )?;
    }
    Ok(checks)
}
