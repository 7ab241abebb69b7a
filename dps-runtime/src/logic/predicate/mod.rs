//! Predicates: the conditions of loot, and the tests of entities, places and damage inside them.

mod block;
mod chance;
mod condition;
mod damage;
mod entity;
mod item;
mod light;
mod location;
mod measure;
mod player;
mod probe;
mod specific;
mod variant;

use crate::failure::Outcome;
use crate::game::{Capability, Registry};
use crate::id::Id;
use crate::logic::library::{BranchKind, Decoder, Definition, Reference};
use crate::logic::loot::{LootContext, Parameters};
use crate::logic::{Context, Library};
use crate::nbt::{Decoded, Node};
use crate::world::branch::Branch;
use crate::world::entity::EntityId;
use crate::world::player::EquipmentSlot;
pub use block::StatePredicate;
pub use damage::{Blow, DamagePredicate, DamageSourcePredicate};
pub use entity::{EntityPredicate, decode_effects};
pub use item::ItemTest;
pub use location::LocationPredicate;
pub use measure::decode_distance;
pub use probe::{Checks, Match, Miss, Probe, Under};
pub use variant::entity_component;

/// A predicate by id or inline.
pub type PredicateRef = Reference<Predicate>;

/// One condition.
pub struct Predicate {
    branch: Option<Branch>,
    test: Test,
}

type Test = Box<dyn Fn(&mut LootContext<'_>) -> Match + Send + Sync>;

fn test(run: impl Fn(&mut LootContext<'_>) -> Match + Send + Sync + 'static) -> Test {
    Box::new(run)
}

impl Definition for Predicate {
    const REGISTRY: Registry = Registry::Predicate;

    fn decode(node: Node<'_>, decoder: &mut Decoder<'_>) -> Decoded<Predicate> {
        Predicate::read(node, decoder)
    }

    fn find(library: &Library, id: Id) -> Option<&Predicate> {
        library.predicates.get(&id)
    }
}

impl Predicate {
    /// A condition, or what stands for one in the release: a list of them, or an id.
    pub fn read(node: Node<'_>, decoder: &mut Decoder<'_>) -> Decoded<Predicate> {
        let is_typed = decoder.has(Capability::TypedLoot);
        if is_typed && node.is_str() {
            return decoder.reference(node, Registry::Predicate).map(Predicate::named);
        }
        if !is_typed && node.is_list() {
            return Predicate::all(node, decoder);
        }
        let branch = decoder.branch(BranchKind::Condition, node);
        let test = decoder.nested(node, |decoder| condition::decode(node, decoder))?;
        Ok(Predicate { branch, test })
    }

    /// What guards a pool, an entry or a function: its `conditions`, or its one `condition`.
    pub fn guard(owner: Node<'_>, decoder: &mut Decoder<'_>) -> Decoded<Option<Predicate>> {
        if decoder.has(Capability::TypedLoot) {
            owner.opt("condition", |node| Predicate::read(node, decoder))
        } else {
            owner.opt("conditions", |node| Predicate::all(node, decoder))
        }
    }

    /// A condition on the context's `this`, seen from its origin.
    pub fn of_this(predicate: EntityPredicate) -> Predicate {
        Predicate {
            branch: None,
            test: condition::entity_properties(super::loot::Role::This, Some(predicate)),
        }
    }

    fn named(id: Id) -> Predicate {
        Predicate { branch: None, test: condition::reference(id) }
    }

    fn all(list: Node<'_>, decoder: &mut Decoder<'_>) -> Decoded<Predicate> {
        let terms =
            decoder.nested(list, |decoder| list.list(|term| Predicate::read(term, decoder)))?;
        Ok(match <[Predicate; 1]>::try_from(terms) {
            Ok([only]) => only,
            Err(terms) => Predicate { branch: None, test: condition::all_of(terms) },
        })
    }

    pub fn check(&self, context: &mut LootContext<'_>) -> Match {
        let outcome = context.nested(|context| (self.test)(context)).unwrap_or(Err(Miss::SILENT));
        context.note(self.branch, outcome.is_ok());
        outcome
    }

    pub fn test(&self, context: &mut LootContext<'_>) -> bool {
        self.check(context).is_ok()
    }
}

/// Whether there is no guard, or it holds.
pub fn passes(guard: Option<&Predicate>, context: &mut LootContext<'_>) -> bool {
    guard.is_none_or(|guard| guard.test(context))
}

impl PredicateRef {
    /// With the source's position and entity, as `execute if predicate` has it.
    pub fn test(&self, cx: &mut Context<'_>) -> Outcome<bool> {
        let parameters = Parameters::of(cx.source);
        Ok(self.get(cx.library)?.test(&mut LootContext::new(cx, parameters).inside(self)))
    }

    /// Why it does not hold there, or `None` if it does.
    pub fn explain(&self, cx: &mut Context<'_>) -> Outcome<Option<Miss>> {
        let (predicate, parameters) = (self.get(cx.library)?, Parameters::of(cx.source));
        let mut context = LootContext::new(cx, parameters).inside(self);
        context.explains = true;
        Ok(predicate.check(&mut context).err())
    }
}

/// As a selector's `predicate=` has it. `None` if there is no such predicate.
pub fn test_entity(cx: &mut Context<'_>, predicate: Id, id: EntityId) -> Option<bool> {
    let predicate = cx.library.predicates.get(&predicate)?;
    let entity = cx.world.entities.get(id);
    let (parameters, dimension) = (Parameters::at(entity.position(), Some(id)), entity.dimension());
    Some(predicate.test(&mut LootContext::new(cx, parameters).in_dimension(dimension)))
}

/// As a test asks: a player supplies `this`, the origin and the tool.
pub fn test_for_player(
    cx: &mut Context<'_>,
    predicate: Id,
    player: Option<EntityId>,
) -> Outcome<bool> {
    let predicate: &Predicate = cx.library.require(predicate)?;
    let (mut parameters, mut dimension) = (Parameters::of(cx.source), cx.source.dimension);
    if let Some(entity) = player.map(|id| cx.world.entities.get(id)) {
        let tool = entity.equipment(EquipmentSlot::MainHand).cloned();
        parameters = Parameters { tool, ..Parameters::at(entity.position(), player) };
        dimension = entity.dimension();
    }
    Ok(predicate.test(&mut LootContext::new(cx, parameters).in_dimension(dimension)))
}
