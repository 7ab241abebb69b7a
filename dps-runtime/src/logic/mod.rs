//! What packs describe as data, and the rules of the game that commands and ticks share.

pub mod action;
pub mod advancement;
pub mod block;
pub mod coords;
pub mod dialog;
pub mod enchantment;
pub mod entity;
pub mod holders;
pub mod item;
pub mod library;
pub mod loot;
pub mod number;
pub mod predicate;
pub mod recipe;
pub mod selector;
pub mod text;

use crate::game::Game;
use crate::syntax::{Parsed, Reader};
use crate::world::entity::EntityId;
use crate::world::output::Record;
use crate::world::source::Source;
use crate::world::{Request, World};
pub use library::Library;

/// Everything that a command can see and change.
pub struct Context<'a> {
    pub world: &'a mut World,
    pub library: &'a Library,
    pub source: &'a Source,
}

impl Context<'_> {
    pub fn game(&self) -> &'static Game {
        self.world.game
    }

    /// The same world, seen from another source.
    pub fn from<'b>(&'b mut self, source: &'b Source) -> Context<'b> {
        Context { world: self.world, library: self.library, source }
    }

    /// Leaves an output record. `make` runs only if someone reads the records.
    #[inline(always)]
    pub fn record(&mut self, make: impl FnOnce(&World) -> Record) {
        if self.world.outputs.is_on() {
            self.keep_record(make);
        }
    }

    #[cold]
    fn keep_record(&mut self, make: impl FnOnce(&World) -> Record) {
        let record = make(self.world);
        self.world.outputs.note(|| record);
    }

    /// Says that part of what is happening is not modelled, and goes on. `what` completes "dps does not model".
    pub fn unsupported(&mut self, what: &'static str) {
        self.world.requests.push(Request::Unsupported(what));
    }
}

/// How output records name these entities.
pub fn target_names(world: &World, entities: &[EntityId]) -> Vec<String> {
    entities.iter().map(|&id| world.entities.get(id).holder().to_string()).collect()
}

/// A type that is one argument of a command.
pub trait Argument: Sized {
    fn parse(reader: &mut Reader<'_>, library: &Library) -> Parsed<Self>;
}

/// Implements [`Argument`] for types that a method of the reader gives.
macro_rules! plain_arguments {
    ($($type:ty => $read:expr),* $(,)?) => {$(
        impl Argument for $type {
            fn parse(reader: &mut Reader<'_>, _: &Library) -> Parsed<Self> {
                $read(reader)
            }
        }
    )*};
}

plain_arguments! {
    bool => Reader::bool,
    i32 => Reader::int,
    f32 => Reader::float,
    f64 => Reader::double,
    crate::id::Id => Reader::id,
    crate::syntax::IntRange => crate::syntax::IntRange::parse,
    crate::syntax::FloatRange => crate::syntax::FloatRange::parse,
}

/// Implements [`Argument`] for types that are read by the SNBT rules of the release.
macro_rules! snbt_arguments {
    ($($type:ty),*) => {$(
        impl Argument for $type {
            fn parse(reader: &mut Reader<'_>, library: &Library) -> Parsed<Self> {
                <$type>::parse(reader, library.game.snbt())
            }
        }
    )*};
}

snbt_arguments!(crate::nbt::Nbt, crate::nbt::Compound, crate::nbt::Path);
