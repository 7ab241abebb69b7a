//! The stages of `execute` that change or fork the source.

use super::life::summonable;
use crate::command::{Parser, Shortcut};
use crate::failure::{Failure, Named, Outcome};
use crate::game::EntityType;
use crate::id::Id;
use crate::logic::coords::{self, Angles, Position};
use crate::logic::entity::{self, Heightmap, Relation};
use crate::logic::selector::Selector;
use crate::logic::{Context, Library};
use crate::syntax::Parsed;
use crate::world::World;
use crate::world::entity::EntityId;
use crate::world::geometry::Vec3;
use crate::world::source::{Anchor, Source};

pub enum Shift {
    /// One source for each entity that the selector finds.
    Each(Selector, Take),
    On(Relation),
    Summon(EntityType),
    Positioned(Position),
    Over(Heightmap),
    Rotated(Angles),
    Facing(Position),
    Align([bool; 3]),
    Anchored(Anchor),
    In(Id),
}

/// What a source takes from an entity.
#[derive(Clone, Copy)]
pub enum Take {
    Identity,
    Place,
    Position,
    Rotation,
    Direction(Anchor),
}

/// What became of a source.
#[repr(u8)]
pub enum Shifted {
    /// It was changed in place, and nothing was allocated.
    One,
    None,
    /// Two or more sources.
    Many(Vec<Source>),
}

impl Shift {
    /// Reads what follows `keyword`, from the space on. `None` if it is not one of these stages.
    pub fn parse(keyword: &str, parser: &mut Parser<'_>) -> Parsed<Option<Shift>> {
        Ok(Some(match keyword {
            "as" => Shift::Each(parser.next()?, Take::Identity),
            "at" => Shift::Each(parser.next()?, Take::Place),
            "on" => Shift::On(parser.arg(|parser| parser.choice(&Relation::NAMES))?),
            "summon" => Shift::Summon(parser.arg(summonable)?),
            "positioned" if parser.eat_literal("as") => Shift::Each(parser.next()?, Take::Position),
            "positioned" if parser.eat_literal("over") => {
                Shift::Over(parser.arg(|parser| parser.choice(&Heightmap::NAMES))?)
            }
            "positioned" => Shift::Positioned(parser.next()?),
            "rotated" if parser.eat_literal("as") => Shift::Each(parser.next()?, Take::Rotation),
            "rotated" => Shift::Rotated(parser.next()?),
            "facing" if parser.eat_literal("entity") => {
                Shift::Each(parser.next()?, Take::Direction(parser.next()?))
            }
            "facing" => Shift::Facing(parser.next()?),
            "align" => Shift::Align(parser.arg(axes)?),
            "anchored" => Shift::Anchored(parser.next()?),
            "in" => Shift::In(parser.arg(dimension)?),
            _ => return Ok(None),
        }))
    }

    pub fn shortcut(&self) -> Shortcut {
        match self {
            Shift::Each(selector, _) => Shortcut::needing(selector),
            _ => Shortcut::None,
        }
    }

    #[inline(never)]
    pub fn apply(
        &self,
        world: &mut World,
        library: &Library,
        source: &mut Source,
    ) -> Outcome<Shifted> {
        // Rays run this stage in a loop, and it needs none of the registers that the others do.
        match self {
            Shift::Positioned(position) => {
                place(world, source, position);
                Ok(Shifted::One)
            }
            _ => self.apply_any(world, library, source),
        }
    }

    #[inline(never)]
    fn apply_any(
        &self,
        world: &mut World,
        library: &Library,
        source: &mut Source,
    ) -> Outcome<Shifted> {
        match self {
            Shift::Each(selector, take) if selector.is_single() => {
                match selector.first(&mut Context { world, library, source }) {
                    Some(id) => take.apply(world, id, source),
                    None => return Ok(Shifted::None),
                }
            }
            Shift::Each(selector, take) => {
                let found = selector.select(&mut Context { world, library, source });
                return Ok(take.fork(world, &found, source));
            }
            Shift::On(relation) => {
                let found = source.entity.map(|id| relation.follow(world, id)).unwrap_or_default();
                return Ok(Take::Identity.fork(world, &found, source));
            }
            Shift::Summon(kind) => {
                let cx = &mut Context { world, library, source };
                source.entity = Some(entity::summon(cx, *kind, source.position, None)?);
            }
            Shift::Positioned(position) => place(world, source, position),
            Shift::Over(heightmap) => {
                source.position.y =
                    heightmap.height(world, source.dimension, source.position.block())?.into();
            }
            Shift::Rotated(angles) => source.rotation = angles.relative_to(source.rotation),
            Shift::Facing(point) => face(world, source, point.seen_from(world, source)),
            Shift::Align(axes) => align(&mut source.position, *axes),
            Shift::Anchored(anchor) => source.anchor = *anchor,
            Shift::In(dimension) => enter(world, source, *dimension)?,
        }
        Ok(Shifted::One)
    }
}

impl Take {
    #[inline(always)]
    fn apply(self, world: &World, id: EntityId, source: &mut Source) {
        let entity = || world.entities.get(id);
        match self {
            Take::Identity => source.entity = Some(id),
            Take::Place => {
                *source = Source {
                    entity: source.entity,
                    anchor: source.anchor,
                    ..Source::of(id, entity())
                };
            }
            Take::Position => source.position = entity().position(),
            Take::Rotation => source.rotation = entity().rotation,
            Take::Direction(anchor) => face(world, source, coords::entity_point(world, id, anchor)),
        }
    }

    fn fork(self, world: &World, entities: &[EntityId], source: &mut Source) -> Shifted {
        let shifted = |&id| {
            let mut source = *source;
            self.apply(world, id, &mut source);
            source
        };
        match entities {
            [] => Shifted::None,
            [only] => {
                *source = shifted(only);
                Shifted::One
            }
            _ => Shifted::Many(entities.iter().map(shifted).collect()),
        }
    }
}

#[inline(always)]
fn place(world: &World, source: &mut Source, position: &Position) {
    (source.position, source.anchor) = (position.seen_from(world, source), Anchor::Feet);
}

fn face(world: &World, source: &mut Source, point: Vec3) {
    source.rotation = coords::facing(point - coords::anchor_point(world, source));
}

fn align(position: &mut Vec3, axes: [bool; 3]) {
    let corner = position.block().corner();
    let pick = |axis: usize, aligned, own| if axes[axis] { aligned } else { own };
    *position = Vec3::new(
        pick(0, corner.x, position.x),
        pick(1, corner.y, position.y),
        pick(2, corner.z, position.z),
    );
}

fn enter(world: &World, source: &mut Source, dimension: Id) -> Outcome<()> {
    if dimension == source.dimension {
        return Ok(());
    }
    if !world.blocks.has_dimension(dimension) {
        return Err(Failure::Unknown(Named::Dimension, dimension.name()));
    }
    let scale =
        world.blocks.coordinate_scale(source.dimension) / world.blocks.coordinate_scale(dimension);
    source.dimension = dimension;
    source.position.x *= scale;
    source.position.z *= scale;
    Ok(())
}

fn dimension(parser: &mut Parser<'_>) -> Parsed<Id> {
    let start = parser.cursor();
    let id = parser.id()?;
    parser.note_reference(Named::Dimension, id.name(), start);
    Ok(id)
}

fn axes(parser: &mut Parser<'_>) -> Parsed<[bool; 3]> {
    let start = parser.cursor();
    let letters = parser.token();
    let axes = ['x', 'y', 'z'].map(|axis| letters.contains(axis));
    if letters.is_empty() || axes.iter().filter(|&&is_named| is_named).count() != letters.len() {
        return Err(parser.expected_at(start, "some of `x`, `y` and `z`, each at most once"));
    }
    Ok(axes)
}
