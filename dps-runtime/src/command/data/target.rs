//! The three things that hold NBT.

use crate::command::Parser;
use crate::failure::{Failure, Outcome};
use crate::id::{Id, Name};
use crate::logic::coords::BlockPosition;
use crate::logic::selector::OneEntity;
use crate::logic::{self, Context};
use crate::nbt::{Compound, Nbt, Path, Reach};
use crate::syntax::Parsed;
use crate::world::World;
use crate::world::entity::EntityId;
use crate::world::geometry::BlockPos;

#[derive(Debug, Clone)]
pub enum DataTarget {
    Storage(Id),
    Entity(Box<OneEntity>),
    Block(Box<BlockPosition>),
}

/// A target whose entity or block has been found.
#[derive(Debug, Clone, Copy)]
pub enum DataPlace {
    Storage(Id),
    Entity(EntityId),
    Block(Id, BlockPos),
}

const NO_BLOCK_ENTITY: Failure = Failure::Error("the target block is not a block entity");

impl DataTarget {
    /// From the space before the keyword on.
    pub fn parse(parser: &mut Parser<'_>) -> Parsed<DataTarget> {
        Ok(match parser.literal(&["storage", "entity", "block"])? {
            "storage" => DataTarget::Storage(parser.next()?),
            "entity" => DataTarget::Entity(Box::new(parser.next()?)),
            _ => DataTarget::Block(Box::new(parser.next()?)),
        })
    }

    #[inline(always)]
    pub fn find(&self, cx: &mut Context<'_>) -> Outcome<DataPlace> {
        match self {
            DataTarget::Storage(id) => Ok(DataPlace::Storage(*id)),
            DataTarget::Entity(selector) => {
                selector.one(cx).inspect(|_| cx.world.meter.access_nbt()).map(DataPlace::Entity)
            }
            DataTarget::Block(position) => {
                let (dimension, pos) = (cx.source.dimension, position.loaded(cx)?);
                cx.world
                    .blocks
                    .entity(dimension, pos)
                    .map(|_| DataPlace::Block(dimension, pos))
                    .ok_or(NO_BLOCK_ENTITY)
            }
        }
    }
}

impl DataPlace {
    /// Looks at the root, of which an entity builds `only` one field if that is given.
    #[inline(always)]
    pub fn read<T>(
        self,
        world: &World,
        only: Option<Name>,
        look: impl FnOnce(&Compound) -> T,
    ) -> T {
        let built;
        look(match self {
            DataPlace::Storage(id) => world.storage.get(id),
            _ => {
                built = self.build(world, only);
                &built
            }
        })
    }

    fn build(self, world: &World, only: Option<Name>) -> Compound {
        match self {
            DataPlace::Storage(id) => world.storage.get(id).clone(),
            DataPlace::Entity(id) => logic::entity::save(world, id, only),
            DataPlace::Block(dimension, pos) => {
                logic::block::save(world, dimension, pos).unwrap_or_default()
            }
        }
    }

    /// The one tag at `path`, or the root. Fails for none or several.
    #[inline(always)]
    pub fn read_one(self, cx: &mut Context<'_>, path: Option<&Path>) -> Outcome<Nbt> {
        match path {
            Some(path) => self.read(
                cx.world,
                path.first_key(),
                #[inline(always)]
                |root| path.single(root, Nbt::clone),
            ),
            None => Ok(self.build(cx.world, None).into()),
        }
    }

    /// Edits the root. An entity or a block is saved first, and loaded back if `change` counts any change.
    #[inline(always)]
    pub fn edit(
        self,
        cx: &mut Context<'_>,
        only: Option<Name>,
        reach: Reach<'_>,
        change: impl FnOnce(&mut Compound) -> Outcome<usize>,
    ) -> Outcome<usize> {
        if let DataPlace::Storage(id) = self {
            return cx.world.storage.edit(id, reach, |root| {
                let was_empty = root.is_empty();
                let outcome = change(root);
                // The parents that a failed write made stay only in a storage that existed.
                if was_empty && !matches!(outcome, Ok(1..)) {
                    *root = Compound::new();
                }
                outcome
            });
        }
        let mut root = self.build(cx.world, only);
        let changed = change(&mut root)?;
        if changed > 0 {
            self.load(cx, only, &root)?;
        }
        Ok(changed)
    }

    fn load(self, cx: &mut Context<'_>, only: Option<Name>, root: &Compound) -> Outcome<()> {
        match self {
            DataPlace::Storage(id) => cx.world.storage.replace(id, root.clone()),
            DataPlace::Entity(id) => logic::entity::load(cx, id, only, root)?,
            DataPlace::Block(dimension, pos) => logic::block::load(cx, dimension, pos, root),
        }
        Ok(())
    }

    /// As `execute store` writes.
    #[inline(always)]
    pub fn set(self, cx: &mut Context<'_>, path: &Path, value: &Nbt) -> Outcome<usize> {
        let limits = cx.world.limits.nbt;
        self.edit(cx, path.first_key(), Reach::Value(path), |root| path.set(root, value, &limits))
    }

    /// Its kind and its name, for output records.
    pub(super) fn describe(self, world: &World) -> (&'static str, String) {
        match self {
            DataPlace::Storage(id) => ("storage", id.to_string()),
            DataPlace::Entity(id) => ("entity", world.entities.get(id).holder().to_string()),
            DataPlace::Block(_, pos) => ("block", pos.to_string()),
        }
    }
}
