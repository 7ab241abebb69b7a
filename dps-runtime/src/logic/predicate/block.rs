//! Tests of a block, its state and its block entity.

use std::cmp::Ordering;
use std::fmt;

use super::{Checks, Match, Probe, Under};
use crate::game::{Block, BlockState, Capability, Game, Registry};
use crate::id::{Id, Name};
use crate::logic::item::ComponentTests;
use crate::logic::library::{Decoder, IdSet};
use crate::nbt::{Decoded, Node};
use crate::world::geometry::BlockPos;

pub struct Placed {
    pub state: BlockState,
    /// Where its block entity is, if it may have one.
    pub pos: Option<BlockPos>,
}

pub(super) fn decode(node: Node<'_>, decoder: &Decoder<'_>) -> Decoded<Checks<Placed>> {
    let mut checks = Checks::new();
    if decoder.has(Capability::IdSetPredicates) {
        checks.add(
            node,
            "blocks",
            |node| decoder.library.decode_set(node, Registry::Block),
            is_among,
        )?;
    } else {
        let list = |node: Node<'_>| {
            node.items().and_then(|_| decoder.library.decode_set(node, Registry::Block))
        };
        checks.add(node, "blocks", list, is_among)?;
        checks.add(node, "tag", |node| decoder.bare_tag(node, Registry::Block), is_among)?;
    }
    checks.add(node, "state", StatePredicate::decode, has_state)?;
    checks.add(
        node,
        "nbt",
        |node| decoder.compound(node),
        |probe, pattern, placed| {
            let saved = placed
                .pos
                .and_then(|pos| crate::logic::block::save(probe.world, probe.dimension, pos));
            let saved = probe.present(saved, "a block entity")?;
            probe.expect(saved.matches(pattern), pattern, saved)
        },
    )?;
    if decoder.has(Capability::EntityComponents)
        && node.get("components").or(node.get("predicates")).is_some()
    {
        let tests = ComponentTests::decode(node, decoder.library)?;
        checks.push("components", move |probe, placed| {
            let pos = probe.present(placed.pos, "a block entity")?;
            let components = crate::logic::block::components(probe.world, probe.dimension, pos);
            let holds = tests.test(&|id: Id| components.get(id.name()).cloned(), probe.library);
            probe.expect(holds, "the components as written", &components)
        });
    }
    Ok(checks)
}

/// The `block` and `properties` of a `block_state_property` condition.
pub(super) fn decode_state_property(
    node: Node<'_>,
    decoder: &Decoder<'_>,
) -> Decoded<Checks<Placed>> {
    let id = decoder.library.decode_id(node.field("block")?, Registry::Block)?;
    let mut checks = Checks::new();
    let blocks = IdSet::one(decoder.game, Registry::Block, id);
    checks.push("block", move |probe, placed| is_among(probe, &blocks, placed));
    let block = decoder.game.block(id);
    checks.add(
        node,
        "properties",
        |node| StatePredicate::decode_for(node, block, decoder.game),
        has_state,
    )?;
    Ok(checks)
}

fn is_among(probe: Probe<'_>, blocks: &IdSet, placed: &Placed) -> Match {
    let block = placed.state.block(probe.game());
    probe.expect(
        blocks.has_index(block.0),
        blocks,
        fmt::from_fn(|f| write!(f, "{}", block.id(probe.game()))),
    )
}

fn has_state(probe: Probe<'_>, predicate: &StatePredicate, placed: &Placed) -> Match {
    predicate.check_block(probe, placed.state)
}

/// Wanted values of the properties of a block or a fluid.
pub struct StatePredicate(Vec<(Name, Wanted)>);

enum Wanted {
    Exactly(Name),
    Between(Option<Name>, Option<Name>),
}

impl StatePredicate {
    pub fn decode(node: Node<'_>) -> Decoded<StatePredicate> {
        let value = |node: Node<'_>| {
            node.name().map_err(|error| {
                error.help(r#"a property's value is always in quotes: "true", "3""#)
            })
        };
        let wanted = |node: Node<'_>| match node.is_compound() {
            true => Ok(Wanted::Between(node.opt("min", value)?, node.opt("max", value)?)),
            false => value(node).map(Wanted::Exactly),
        };
        node.entries()?
            .map(|(name, node)| Ok((name, wanted(node)?)))
            .collect::<Decoded<_>>()
            .map(StatePredicate)
    }

    /// Refuses a property that the block lacks.
    pub fn decode_for(
        node: Node<'_>,
        block: Option<Block>,
        game: &Game,
    ) -> Decoded<StatePredicate> {
        for (name, value) in node.entries()? {
            if let Some(block) = block.filter(|block| block.property(game, name).is_none()) {
                return Err(value.error(format!("`{}` has no property `{name}`", block.id(game))));
            }
        }
        StatePredicate::decode(node)
    }

    pub fn check_block(&self, probe: Probe<'_>, state: BlockState) -> Match {
        let game = probe.game();
        let rank = |name, value| state.block(game).property(game, name)?.index_of(value);
        self.check(probe, |name| state.get(game, name), rank)
    }

    /// `rank` orders the values of a property that are neither numbers nor booleans.
    pub(super) fn check(
        &self,
        probe: Probe<'_>,
        get: impl Fn(Name) -> Option<Name>,
        rank: impl Fn(Name, Name) -> Option<usize>,
    ) -> Match {
        self.0.iter().try_for_each(|&(name, ref wanted)| {
            let found = get(name);
            let number = |value: Name| match value.as_str() {
                "false" => Some(0),
                "true" => Some(1),
                text => rank(name, value).map(|rank| text.parse().unwrap_or(rank)),
            };
            let is_not = |end: Option<Name>, side| {
                end.is_none_or(|end| {
                    found.and_then(number).zip(number(end)).is_some_and(|(a, b)| a.cmp(&b) != side)
                })
            };
            let holds = match *wanted {
                Wanted::Exactly(value) => found == Some(value),
                Wanted::Between(min, max) => {
                    found.is_some() && is_not(min, Ordering::Less) && is_not(max, Ordering::Greater)
                }
            };
            probe.expect(holds, wanted, found.map_or("no such property", Name::as_str)).under(name)
        })
    }
}

impl fmt::Display for Wanted {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        match self {
            Wanted::Exactly(value) => value.fmt(f),
            Wanted::Between(min, max) => {
                write!(f, "{}..{}", min.map_or("", Name::as_str), max.map_or("", Name::as_str))
            }
        }
    }
}
