//! Tests of a place.

use super::block::{self, Placed};
use super::{Checks, Match, Miss, Probe, StatePredicate, light};
use crate::game::{BlockState, Capability, Game, Registry};
use crate::id::{Id, Name, id, name};
use crate::logic::library::{Decoder, IdSet};
use crate::nbt::{Decoded, Node};
use crate::world::geometry::{BlockPos, Vec3};

pub struct LocationPredicate(Checks<Vec3>);

impl LocationPredicate {
    pub fn decode(node: Node<'_>, decoder: &Decoder<'_>) -> Decoded<LocationPredicate> {
        let mut checks = Checks::new();
        checks.group(node, "position", decode_position)?;
        checks.add(node, "dimension", Node::id, |probe, &wanted, _| {
            probe.equal(wanted, probe.dimension)
        })?;
        if decoder.has(Capability::IdSetPredicates) {
            checks.add(
                node,
                "biomes",
                |node| decoder.library.decode_set(node, Registry::Biome),
                in_biome,
            )?;
            checks.add(
                node,
                "structures",
                |node| decoder.library.decode_set(node, Registry::Structure),
                in_structure,
            )?;
        } else {
            let unchecked =
                |registry| move |node: Node<'_>| Ok(IdSet::one(decoder.game, registry, node.id()?));
            checks.add(node, "biome", unchecked(Registry::Biome), in_biome)?;
            checks.add(node, "structure", unchecked(Registry::Structure), in_structure)?;
        }
        checks.add(node, "smokey", Node::bool, |probe, &wanted, position| {
            probe.equal(wanted, is_smoky(probe, loaded(probe, position)?))
        })?;
        checks.add(
            node,
            "light",
            |node| node.opt("light", Node::int_range),
            |probe, bounds, position| {
                let pos = loaded(probe, position)?;
                bounds.map_or(Ok(()), |bounds| probe.within(bounds, light::estimate(probe, pos)))
            },
        )?;
        checks.add(
            node,
            "block",
            |node| block::decode(node, decoder),
            |probe, block, position| {
                let pos = loaded(probe, position)?;
                block.check(
                    probe,
                    &Placed { state: probe.world.blocks.get(probe.dimension, pos), pos: Some(pos) },
                )
            },
        )?;
        checks.add(
            node,
            "fluid",
            |node| decode_fluid(node, decoder),
            |probe, fluid, position| {
                let state = probe.world.blocks.get(probe.dimension, loaded(probe, position)?);
                fluid.check(probe, &Fluid::of(probe.game(), state))
            },
        )?;
        if decoder.has(Capability::MovementPredicates) {
            checks.flag(node, "can_see_sky", |probe, position| {
                light::sees_sky(probe, position.block())
            })?;
        }
        Ok(LocationPredicate(checks))
    }

    pub fn check(&self, probe: Probe<'_>, position: Vec3) -> Match {
        self.0.check(probe, &position)
    }
}

fn decode_position(node: Node<'_>) -> Decoded<Checks<Vec3>> {
    let mut checks = Checks::<Vec3>::new();
    checks.float(node, "x", |_, position| position.x)?;
    checks.float(node, "y", |_, position| position.y)?;
    checks.float(node, "z", |_, position| position.z)?;
    Ok(checks)
}

fn loaded(probe: Probe<'_>, position: &Vec3) -> Result<BlockPos, Miss> {
    let pos = position.block();
    let is_loaded = probe.world.blocks.require_loaded(probe.dimension, pos).is_ok();
    probe.expect(is_loaded, "a loaded position", pos).map(|()| pos)
}

fn in_biome(probe: Probe<'_>, biomes: &IdSet, position: &Vec3) -> Match {
    let biome = probe.world.blocks.biome(probe.dimension, loaded(probe, position)?);
    probe.expect(biomes.has(biome), biomes, biome)
}

fn in_structure(probe: Probe<'_>, structures: &IdSet, _: &Vec3) -> Match {
    probe.unsupported.set(Some("generated structures"));
    probe.expect(false, structures, "no structure")
}

/// Whether a lit campfire is at most five blocks below, with at most one solid block directly over it.
fn is_smoky(probe: Probe<'_>, pos: BlockPos) -> bool {
    let game = probe.game();
    let below = |depth: i32| probe.world.blocks.get(probe.dimension, pos.offset(0, -depth, 0));
    let smokes = |state: BlockState| {
        state.id(game).path().ends_with("campfire")
            && state.get(game, name!("lit")) == Some(name!("true"))
    };
    let first =
        (1..=5).find(|&depth| smokes(below(depth)) || !below(depth).collision(game).is_empty());
    first.is_some_and(|depth| smokes(below(depth)) || smokes(below(depth + 1)))
}

pub(super) struct Fluid {
    pub id: Id,
    /// From 1 to 8, if it flows.
    level: Option<u8>,
    is_falling: bool,
}

impl Fluid {
    pub fn of(game: &Game, state: BlockState) -> Fluid {
        let still = |id| Fluid { id, level: None, is_falling: false };
        let (source, flowing) = match state.id(game).path() {
            "water" => (id!("water"), id!("flowing_water")),
            "lava" => (id!("lava"), id!("flowing_lava")),
            "bubble_column" | "kelp" | "kelp_plant" | "seagrass" | "tall_seagrass" => {
                return still(id!("water"));
            }
            _ if state.get(game, name!("waterlogged")) == Some(name!("true")) => {
                return still(id!("water"));
            }
            _ => return still(id!("empty")),
        };
        match state.get(game, name!("level")).and_then(|level| level.as_str().parse().ok()) {
            None | Some(0_u8) => still(source),
            Some(depth @ 1..8) => Fluid { id: flowing, level: Some(8 - depth), is_falling: false },
            Some(_) => Fluid { id: flowing, level: Some(8), is_falling: true },
        }
    }

    fn property(&self, name: Name) -> Option<Name> {
        match name.as_str() {
            "falling" if self.id != id!("empty") => {
                Some(if self.is_falling { name!("true") } else { name!("false") })
            }
            "level" => self.level.map(|level| Name::new(itoa::Buffer::new().format(level))),
            _ => None,
        }
    }
}

fn decode_fluid(node: Node<'_>, decoder: &Decoder<'_>) -> Decoded<Checks<Fluid>> {
    let is_among = |probe: Probe<'_>, fluids: &IdSet, fluid: &Fluid| {
        probe.expect(fluids.has(fluid.id), fluids, fluid.id)
    };
    let mut checks = Checks::new();
    if decoder.has(Capability::IdSetPredicates) {
        checks.add(
            node,
            "fluids",
            |node| decoder.library.decode_set(node, Registry::Fluid),
            is_among,
        )?;
    } else {
        checks.add(node, "fluid", |node| decoder.single(node, Registry::Fluid), is_among)?;
        checks.add(node, "tag", |node| decoder.bare_tag(node, Registry::Fluid), is_among)?;
    }
    checks.add(node, "state", StatePredicate::decode, |probe, state, fluid| {
        state.check(probe, |name| fluid.property(name), |_, value| value.as_str().parse().ok())
    })?;
    Ok(checks)
}
