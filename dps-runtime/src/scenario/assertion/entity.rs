//! The `entity` and `entityCount` families.

use super::compare::{Comparison, Search, count_or_exists, describe};
use super::data::{DataCheck, DataTest};
use super::item::Equipment;
use super::{Check, State, Verdict};
use crate::game::Game;
use crate::logic;
use crate::scenario::error::Error;
use crate::scenario::input::{Bounds, OrId, Pos, records};
use crate::scenario::resolve;
use crate::world::World;
use crate::world::entity::{self, EntityId, Uuid};

records! {
    /// Entities that meet some filters, players included. One must match, unless `count` or `exists` says otherwise.
    #[derive(Default)]
    pub struct Entity {
        optional {
            /// The entity type.
            kind as "type": String,
            /// A tag that it has.
            tag: String,
            /// Its UUID.
            uuid: String,
            /// Its exact position.
            pos | "position": Pos,
            /// Its dimension.
            dimension: String,
            /// Its health.
            health: f64,
            /// The UUID of what it rides.
            vehicle: String,
            /// The UUID of one of its riders.
            passenger: String,
            /// How many riders it has.
            passenger_count: Bounds,
            /// A test of its NBT.
            nbt: DataCheck,
            /// How many entities meet the filters.
            count: Bounds,
            /// Whether any does.
            exists: bool,
            /// Equipment that one of them has.
            equipment: Equipment,
            /// An effect that one of them has.
            effect: OrId<Effect>,
            /// An attribute that one of them has.
            attribute: Attribute,
        }
        lists {
            /// More effects, each of which one of them has.
            effects: OrId<Effect> => add_effect,
        }
    }

    /// How many entities there are, players included.
    #[derive(Default)]
    pub struct EntityCount {
        optional {
            /// The entity type.
            kind as "type": String,
            /// A tag that they have.
            tag: String,
            /// Their dimension.
            dimension: String,
            /// The number, or a range of numbers.
            equals: Bounds,
            /// The lowest number.
            min: i64,
            /// The highest number.
            max: i64,
        }
    }

    /// An active effect.
    pub struct Effect {
        required {
            /// The effect.
            id: String,
        }
        optional {
            /// The ticks that are left, or -1 if it never ends.
            duration | "durationTicks": Bounds,
            /// Its level, from 0.
            amplifier: Bounds,
            /// Whether it shows no particles.
            hide_particles: bool,
            /// Whether there is such an effect. By default there must be.
            exists: bool,
        }
    }

    /// The base value of an attribute.
    pub struct Attribute {
        required {
            /// The attribute.
            id: String,
        }
        optional {
            /// The base value.
            equals | "value": f64,
            /// The lowest base value.
            min: f64,
            /// The highest base value.
            max: f64,
            /// Whether the entity has such an attribute. By default it must.
            exists: bool,
        }
    }
}

impl From<&str> for OrId<Effect> {
    fn from(id: &str) -> Self {
        OrId(Effect::new(id))
    }
}

/// The fields of [`Entity`] that are not filters.
const TESTS: &[&str] = &["count", "exists", "equipment", "effect", "effects", "attribute"];

struct Filter<'a> {
    expected: &'a Entity,
    world: &'a World,
    uuid: Option<Uuid>,
    vehicle: Option<Uuid>,
    passenger: Option<Uuid>,
    nbt: Option<DataTest<'a>>,
}

impl<'a> Filter<'a> {
    fn parse(expected: &'a Entity, world: &'a World) -> Result<Filter<'a>, Error> {
        expected.kind.as_deref().map(|kind| resolve::entity_type(world.game, kind)).transpose()?;
        resolve::dimension(world, expected.dimension.as_deref())?;
        let uuid = |text: &Option<String>| text.as_deref().map(resolve::uuid).transpose();
        Ok(Filter {
            expected,
            world,
            uuid: uuid(&expected.uuid)?,
            vehicle: uuid(&expected.vehicle)?,
            passenger: uuid(&expected.passenger)?,
            nbt: DataTest::parse_optional(expected.nbt.as_ref(), world.game)?,
        })
    }

    fn compare(&self, c: &mut Comparison, id: EntityId) {
        let (expected, entities) = (self.expected, &self.world.entities);
        let entity = entities.get(id);
        c.id("type", expected.kind.as_deref(), Some(entity.kind.id(self.world.game).as_str()));
        if let Some(tag) = expected.tag.as_deref() {
            c.includes(
                "tags",
                Some(tag),
                &entity.tags().iter().map(|tag| tag.as_str()).collect::<Vec<_>>(),
            );
        }
        c.equal("uuid", self.uuid, entity.uuid);
        c.equal("pos", expected.pos.map(Pos::vector), entity.position());
        c.id("dimension", expected.dimension.as_deref(), Some(entity.dimension().as_str()));
        c.optional(
            "health",
            expected.health.map(|health| health as f32),
            entity.living.as_ref().map(|living| living.health),
        );
        c.optional(
            "vehicle",
            self.vehicle,
            entity.vehicle().map(|vehicle| entities.get(vehicle).uuid),
        );
        if let Some(passenger) = self.passenger {
            let riders: Vec<_> = entity
                .passengers()
                .iter()
                .map(|&rider| entities.get(rider).uuid.to_string())
                .collect();
            c.includes("passengers", Some(passenger.to_string()), &riders);
        }
        c.bounds("passengerCount", expected.passenger_count, entity.passengers().len() as i64);
        if let Some(test) = &self.nbt {
            test.compare(c, "nbt", &logic::entity::save(self.world, id, None));
        }
    }

    fn require(&self, count: Option<Bounds>) -> Result<Vec<&'a entity::Entity>, Error> {
        let world = self.world;
        let search = Search {
            candidates: &world.entities.all(),
            compare: &|c, &id| self.compare(c, id),
            label: &|&id| label(world.game, world.entities.get(id)),
        };
        let found = search.require(count, || describe("entity", self.expected, TESTS))?;
        Ok(found.into_iter().map(|&id| world.entities.get(id)).collect())
    }
}

fn label(game: &Game, entity: &entity::Entity) -> String {
    match &entity.player {
        Some(player) => format!("{} at {}", player.name, entity.position()),
        None => format!("{} at {}", entity.kind.id(game), entity.position()),
    }
}

impl Check for Entity {
    fn check(&self, state: State<'_>) -> Verdict {
        let (world, game) = (state.world, state.world.game);
        let found =
            Filter::parse(self, world)?.require(count_or_exists(self.count, self.exists))?;
        let mut c = Comparison::explaining();
        if let Some(equipment) = &self.equipment {
            let (test, slot) =
                (equipment.stack_test(game)?, resolve::equipment_slot(equipment.slot));
            let stacks = found
                .iter()
                .filter_map(|entity| entity.equipment(slot))
                .filter(|stack| !stack.is_empty());
            c.some(
                equipment.slot.as_str(),
                equipment.exists,
                &stacks.collect::<Vec<_>>(),
                &|c, stack| test.compare(c, stack),
            );
        }
        for effect in self.effect.iter().chain(&self.effects) {
            effect.compare(&mut c, game, &found)?;
        }
        if let Some(attribute) = &self.attribute {
            attribute.compare(&mut c, game, &found)?;
        }
        c.verdict(std::fmt::from_fn(|f| f.write_str(&describe("entity", self, TESTS))))
    }
}

impl Effect {
    pub(super) fn compare(
        &self,
        c: &mut Comparison,
        game: &Game,
        entities: &[&entity::Entity],
    ) -> Result<(), Error> {
        let id = resolve::effect(game, &self.id)?;
        let active: Vec<_> =
            entities.iter().filter_map(|entity| entity.living.as_ref()?.effect(id)).collect();
        c.some(&format!("effect {id}"), self.exists, &active, &|c, effect| {
            c.bounds("duration", self.duration, effect.duration.into());
            c.bounds("amplifier", self.amplifier, effect.amplifier.into());
            c.equal("hideParticles", self.hide_particles, !effect.show_particles);
        });
        Ok(())
    }
}

impl Attribute {
    fn compare(
        &self,
        c: &mut Comparison,
        game: &Game,
        entities: &[&entity::Entity],
    ) -> Result<(), Error> {
        let attribute = resolve::attribute(game, &self.id)?;
        let bases = entities
            .iter()
            .filter_map(|entity| entity.living.as_ref()?.attributes.base(game, attribute));
        c.some(
            &format!("attribute {}", self.id),
            self.exists,
            &bases.collect::<Vec<_>>(),
            &|c, &base| {
                // Many of the game's defaults are floats that were widened.
                let is_equal =
                    |expected: f64| expected == base || f64::from(expected as f32) == base;
                if let Some(expected) = self.equals {
                    c.expect(is_equal(expected), "base", &expected, &base);
                }
                if let Some(min) = self.min {
                    c.expect(
                        base >= min || is_equal(min),
                        "base",
                        &format_args!("at least {min}"),
                        &base,
                    );
                }
                if let Some(max) = self.max {
                    c.expect(
                        base <= max || is_equal(max),
                        "base",
                        &format_args!("at most {max}"),
                        &base,
                    );
                }
            },
        );
        Ok(())
    }
}

impl Check for EntityCount {
    fn check(&self, state: State<'_>) -> Verdict {
        let EntityCount { kind, tag, dimension, equals, min, max } = self.clone();
        let counts: Vec<Bounds> = equals.into_iter().chain(Bounds::between(min, max)).collect();
        if counts.is_empty() {
            return Err(Error::input(
                "entityCount: it tests nothing: give `equals`, `min` or `max`",
            ));
        }
        let expected = Entity { kind, tag, dimension, ..Entity::new() };
        let filter = Filter::parse(&expected, state.world)?;
        counts.into_iter().try_for_each(|count| filter.require(Some(count)).map(drop))
    }
}
