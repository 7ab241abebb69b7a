//! The kinds of condition that triggers have, each a test of some of the facts.

use super::Facts;
use crate::game::{BlockState, Capability, Registry};
use crate::id::{Id, id, name};
use crate::logic::action;
use crate::logic::library::{Decoder, IdSet};
use crate::logic::loot::{ContextKind, LootContext, Parameters};
use crate::logic::predicate::{
    Blow, Checks, DamagePredicate, DamageSourcePredicate, EntityPredicate, ItemTest,
    LocationPredicate, Match, Miss, Predicate, Probe, StatePredicate, Under, decode_distance,
    decode_effects,
};
use crate::nbt::{Decoded, Node};
use crate::world::entity::{Entity, EntityId};
use crate::world::item::ItemStack;
use crate::world::player::EquipmentSlot;

pub(super) type Test = Box<dyn Fn(&mut LootContext<'_>, EntityId, &Facts) -> Match + Send + Sync>;

#[derive(Clone, Copy)]
pub(super) enum Field {
    Player,
    Entity,
    /// Any of the other entities.
    Other,
    Victims,
    TypeCount,
    Item,
    Rod,
    Ingredients,
    Inventory,
    SlotCounts,
    DurabilityChange,
    Potion,
    Location,
    Block,
    State,
    Start,
    Distance,
    /// The horizontal distance to the block.
    Range,
    Damage,
    DamageSource,
    Effects,
    Amount,
    AtLeast,
    Recipe,
    LootTable,
    From,
    To,
}

/// What a test that only reads the world sees.
struct Scene<'a> {
    id: EntityId,
    player: &'a Entity,
    facts: &'a Facts,
}

fn reading<T: Send + Sync + 'static>(
    wanted: T,
    check: impl Fn(Probe<'_>, &T, Scene<'_>) -> Match + Send + Sync + 'static,
) -> Test {
    Box::new(move |context, id, facts| {
        context.probe(|probe, _| {
            check(probe, &wanted, Scene { id, player: probe.world.entities.get(id), facts })
        })
    })
}

fn running<T: Send + Sync + 'static>(
    wanted: T,
    check: impl Fn(&mut LootContext<'_>, &T, &Facts) -> Match + Send + Sync + 'static,
) -> Test {
    Box::new(move |context, _, facts| check(context, &wanted, facts))
}

impl Field {
    pub fn decode(self, node: Node<'_>, decoder: &mut Decoder<'_>) -> Decoded<Test> {
        let item = |node| ItemTest::decode(node, decoder.library);
        Ok(match self {
            Field::Player => {
                running(of_entity(node, decoder)?, |context, wanted, _| wanted.check(context))
            }
            Field::Entity => running(of_entity(node, decoder)?, |context, wanted, facts| {
                as_this(context, wanted, facts.entity)
            }),
            Field::Other => running(vec![of_entity(node, decoder)?], has_victims),
            Field::Victims => running(node.list(|victim| of_entity(victim, decoder))?, has_victims),
            Field::TypeCount => reading(node.int_range()?, |probe, &bounds, scene| {
                probe.within(bounds, type_count(probe, scene.facts))
            }),
            Field::Item => reading(item(node)?, |probe, wanted, scene| {
                wanted.check(probe, scene.facts.item.as_ref().unwrap_or(&ItemStack::empty()))
            }),
            Field::Rod => reading(item(node)?, |probe, wanted, scene| {
                wanted.check(probe, probe.present(scene.facts.items.first(), "a rod")?)
            }),
            Field::Ingredients => reading(node.list(item)?, |probe, wanted, scene| {
                has_ingredients(probe, wanted, scene.facts)
            }),
            Field::Inventory => {
                reading(node.list(item)?, |probe, wanted, scene| has_items(probe, wanted, &scene))
            }
            Field::SlotCounts => reading(slot_counts(node)?, |probe, wanted, scene| {
                wanted.check(probe, &inventory(scene.player))
            }),
            Field::DurabilityChange => {
                reading(node.int_range()?, |probe, &bounds, Scene { facts, .. }| {
                    let (game, stack) =
                        (probe.game(), probe.present(facts.item.as_ref(), "an item")?);
                    probe.within(
                        bounds,
                        facts.amount - (stack.max_damage(game).unwrap_or(0) - stack.damage(game)),
                    )
                })
            }
            Field::Potion => potion(node, decoder)?,
            Field::Location => {
                let read = |decoder: &mut Decoder<'_>| Predicate::read(node, decoder);
                running(decoder.within(ContextKind::ADVANCEMENT_LOCATION, read)?, at_block)
            }
            Field::Block => {
                reading(set_of(node, Registry::Block, decoder)?, |probe, blocks, scene| {
                    among(probe, blocks, Some(block_state(probe, scene.facts)?.id(probe.game())))
                })
            }
            Field::State => reading(StatePredicate::decode(node)?, |probe, wanted, scene| {
                wanted.check_block(probe, block_state(probe, scene.facts)?)
            }),
            Field::Start => {
                reading(LocationPredicate::decode(node, decoder)?, |probe, wanted, scene| {
                    wanted.check(probe, probe.present(scene.facts.start, "a starting point")?)
                })
            }
            Field::Distance => reading(decode_distance(node)?, |probe, wanted, scene| {
                wanted.check(
                    probe,
                    &(probe.present(scene.facts.start, "a starting point")?
                        - scene.player.position()),
                )
            }),
            Field::Range => reading(node.float_range()?, |probe, &bounds, scene| {
                let offset =
                    probe.present(scene.facts.block, "a place")?.corner() - scene.player.position();
                probe.within(bounds, offset.horizontal_length())
            }),
            Field::Damage => {
                reading(DamagePredicate::decode(node, decoder)?, |probe, wanted, scene| {
                    wanted.check(probe, &blow(probe, &scene)?)
                })
            }
            Field::DamageSource => {
                reading(DamageSourcePredicate::decode(node, decoder)?, |probe, wanted, scene| {
                    wanted.check(probe, blow(probe, &scene)?.dealt, scene.player.position())
                })
            }
            Field::Effects => reading(decode_effects(node, decoder)?, |probe, wanted, scene| {
                wanted.check(probe, scene.id)
            }),
            Field::Amount => reading(node.int_range()?, |probe, &bounds, scene| {
                probe.within(bounds, scene.facts.amount)
            }),
            Field::AtLeast => reading(node.int()?, |probe, &least, Scene { facts, .. }| {
                probe.expect(facts.amount >= least, format_args!("{least}.."), facts.amount)
            }),
            Field::Recipe => {
                reading(set_of(node, Registry::Recipe, decoder)?, |probe, set, scene| {
                    among(probe, set, scene.facts.recipe)
                })
            }
            Field::LootTable => {
                reading(set_of(node, Registry::LootTable, decoder)?, |probe, set, scene| {
                    among(probe, set, scene.facts.loot_table)
                })
            }
            Field::From => reading(node.id()?, |probe, &id, scene| {
                probe.equal(id, probe.present(scene.facts.from, "a dimension")?)
            }),
            Field::To => reading(node.id()?, |probe, &id, scene| {
                probe.equal(id, probe.present(scene.facts.to, "a dimension")?)
            }),
        })
    }
}

/// Conditions on an entity. Before triggers were reshaped, a bare entity predicate does too.
fn of_entity(node: Node<'_>, decoder: &mut Decoder<'_>) -> Decoded<Predicate> {
    if node.is_list() || decoder.has(Capability::ReshapedTriggers) {
        decoder.within(ContextKind::ADVANCEMENT_ENTITY, |decoder| Predicate::read(node, decoder))
    } else {
        EntityPredicate::decode(node, decoder).map(Predicate::of_this)
    }
}

/// Before triggers were reshaped, it is one id, which is checked only if packs cannot add to its registry.
fn set_of(node: Node<'_>, registry: Registry, decoder: &Decoder<'_>) -> Decoded<IdSet> {
    match decoder.has(Capability::ReshapedTriggers) {
        true => decoder.library.decode_set(node, registry),
        false if registry.is_open() => Ok(IdSet::one(decoder.game, registry, node.id()?)),
        false => decoder.single(node, registry),
    }
}

fn among(probe: Probe<'_>, set: &IdSet, found: Option<Id>) -> Match {
    probe.expect(found.is_some_and(|id| set.has(id)), set, found.map_or("none", Id::as_str))
}

fn with_parameters(
    context: &mut LootContext<'_>,
    parameters: Parameters,
    predicate: &Predicate,
) -> Match {
    let own = std::mem::replace(&mut context.parameters, parameters);
    let outcome = predicate.check(context);
    context.parameters = own;
    outcome
}

fn as_this(context: &mut LootContext<'_>, predicate: &Predicate, this: Option<EntityId>) -> Match {
    if this.is_none() {
        return Err(Miss::new(context.explains, "an entity", "none"));
    }
    with_parameters(context, Parameters { this, ..context.parameters.clone() }, predicate)
}

fn at_block(context: &mut LootContext<'_>, predicate: &Predicate, facts: &Facts) -> Match {
    let pos = facts.block.ok_or_else(|| Miss::new(context.explains, "a block", "none"))?;
    let parameters = Parameters {
        block: facts.state.or(Some(context.cx.world.blocks.get(context.dimension, pos))),
        tool: Some(facts.item.clone().unwrap_or_default()),
        ..Parameters::at(pos.center(), context.parameters.this)
    };
    with_parameters(context, parameters, predicate)
}

/// Each predicate needs an entity of its own.
fn has_victims<T: AsRef<[Predicate]>>(
    context: &mut LootContext<'_>,
    wanted: &T,
    facts: &Facts,
) -> Match {
    let mut left = facts.others.clone();
    for predicate in wanted.as_ref() {
        let found = left.iter().position(|&other| as_this(context, predicate, Some(other)).is_ok());
        left.remove(
            found.ok_or_else(|| Miss::new(context.explains, "an entity that matches", "none"))?,
        );
    }
    Ok(())
}

fn type_count(probe: Probe<'_>, facts: &Facts) -> i32 {
    let mut types: Vec<u16> =
        facts.others.iter().map(|&id| probe.world.entities.get(id).kind.0).collect();
    types.sort_unstable();
    types.dedup();
    types.len() as i32
}

fn has_ingredients(probe: Probe<'_>, wanted: &[ItemTest], facts: &Facts) -> Match {
    let mut left: Vec<&ItemStack> = facts.items.iter().collect();
    for test in wanted {
        let found = left.iter().position(|stack| test.holds(probe, stack));
        left.remove(probe.present(found, "an ingredient that matches")?);
    }
    Ok(())
}

fn inventory(player: &Entity) -> Vec<ItemStack> {
    let main = player.player.iter().flat_map(|player| player.inventory.main.iter());
    let worn = EquipmentSlot::ARMOR.into_iter().chain([EquipmentSlot::OffHand]);
    main.chain(worn.filter_map(|slot| player.equipment(slot))).cloned().collect()
}

/// One predicate tests the stack that changed. Several each need a match anywhere in the inventory.
fn has_items(probe: Probe<'_>, wanted: &[ItemTest], scene: &Scene<'_>) -> Match {
    if let [only] = wanted {
        let changed = scene.facts.item.as_ref().filter(|stack| !stack.is_empty());
        return only.check(probe, probe.present(changed, "an item")?).under("[0]");
    }
    let stacks = inventory(scene.player);
    wanted.iter().enumerate().try_for_each(|(index, test)| {
        let holds = stacks.iter().any(|stack| !stack.is_empty() && test.holds(probe, stack));
        probe.expect(holds, test, "no such item").under(format_args!("[{index}]"))
    })
}

fn slot_counts(node: Node<'_>) -> Decoded<Checks<Vec<ItemStack>>> {
    let mut checks = Checks::<Vec<ItemStack>>::new();
    checks.int(node, "empty", |_, stacks| {
        stacks.iter().filter(|stack| stack.is_empty()).count() as i32
    })?;
    checks.int(node, "occupied", |_, stacks| {
        stacks.iter().filter(|stack| !stack.is_empty()).count() as i32
    })?;
    checks.int(node, "full", |probe, stacks| {
        let is_full = |stack: &&ItemStack| {
            !stack.is_empty() && stack.count >= stack.max_stack_size(probe.game())
        };
        stacks.iter().filter(is_full).count() as i32
    })?;
    Ok(checks)
}

fn potion(node: Node<'_>, decoder: &Decoder<'_>) -> Decoded<Test> {
    let potions = if node.is_compound() { node.get("potions") } else { Some(node) };
    let potions = potions.map(|node| set_of(node, Registry::Potion, decoder)).transpose()?;
    Ok(reading(potions, |probe, potions, scene| {
        let contents = scene
            .facts
            .item
            .as_ref()
            .and_then(|stack| stack.component(probe.game(), id!("potion_contents")));
        let found =
            contents.and_then(|contents| contents.as_compound()?.get(name!("potion"))?.as_id());
        potions.as_ref().map_or(Ok(()), |potions| among(probe, potions, found))
    }))
}

fn block_state(probe: Probe<'_>, facts: &Facts) -> Result<BlockState, Miss> {
    let placed = facts.block.map(|pos| probe.world.blocks.get(probe.dimension, pos));
    probe.present(facts.state.or(placed), "a block")
}

fn blow(probe: Probe<'_>, scene: &Scene<'_>) -> Result<Blow, Miss> {
    let dealt: action::Damage = probe.present(scene.facts.damage, "damage")?;
    Ok(Blow {
        dealt,
        taken: scene.facts.taken,
        is_blocked: scene.facts.blocked,
        origin: scene.player.position(),
    })
}
