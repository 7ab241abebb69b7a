//! Resources as arguments of commands.

use std::fmt;
use std::sync::Arc;

use super::{Decoder, Library};
use crate::failure::{Failure, Named, Outcome};
use crate::game::{Capability, Registry};
use crate::id::Id;
use crate::logic::Argument;
use crate::nbt::{Decoded, Nbt, Node};
use crate::syntax::{Parsed, Reader};

/// What a command can name by id or write in place.
pub trait Definition: Sized {
    const REGISTRY: Registry;

    fn decode(node: Node<'_>, decoder: &mut Decoder<'_>) -> Decoded<Self>;

    fn find(library: &Library, id: Id) -> Option<&Self>;
}

pub enum Reference<T> {
    Named(Id),
    Inline(Arc<T>),
}

impl<T: Definition> Reference<T> {
    /// An id, or the resource itself.
    pub fn decode(node: Node<'_>, decoder: &mut Decoder<'_>) -> Decoded<Self> {
        if node.is_str() {
            decoder.library.decode_id(node, T::REGISTRY).map(Reference::Named)
        } else {
            T::decode(node, decoder).map(Arc::new).map(Reference::Inline)
        }
    }

    pub fn get<'a>(&'a self, library: &'a Library) -> Outcome<&'a T> {
        match self {
            Reference::Named(id) => library.require(*id),
            Reference::Inline(value) => Ok(value),
        }
    }
}

impl<T: Definition> Argument for Reference<T> {
    fn parse(reader: &mut Reader<'_>, library: &Library) -> Parsed<Self> {
        if !library.game.has(Capability::InlineLoot) {
            return reader.id().map(Reference::Named).map_err(|error| {
                error.help(format!("only an id will do before {}", Capability::InlineLoot.since()))
            });
        }
        if !matches!(reader.peek(), Some(b'{' | b'[' | b'"' | b'\'')) {
            return library.read_id(reader, T::REGISTRY).map(Reference::Named);
        }
        let start = reader.cursor();
        let value = Nbt::parse(reader, library.game.snbt())?;
        let reference = Reference::decode(Node::root(&value), &mut Decoder::new(library, None));
        reference.map_err(|error| error.over(start..reader.cursor()))
    }
}

impl<T> Clone for Reference<T> {
    fn clone(&self) -> Self {
        match self {
            Reference::Named(id) => Reference::Named(*id),
            Reference::Inline(value) => Reference::Inline(value.clone()),
        }
    }
}

impl<T> fmt::Debug for Reference<T> {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        match self {
            Reference::Named(id) => write!(f, "{id}"),
            Reference::Inline(_) => f.write_str("{..}"),
        }
    }
}

impl Library {
    pub fn require<T: Definition>(&self, id: Id) -> Outcome<&T> {
        T::find(self, id).ok_or_else(|| self.missing(T::REGISTRY, id))
    }

    /// Whether this is the game's own content, and no jar supplied it.
    pub fn is_withheld(&self, registry: Registry, id: Id) -> bool {
        self.game.contains(registry, id) && !self.is_declared(registry, id)
    }

    /// Why a command cannot have this resource.
    #[cold]
    pub fn missing(&self, registry: Registry, id: Id) -> Failure {
        let noun = registry.noun();
        if self.is_withheld(registry, id) {
            return Failure::fatal(format!(
                "the {noun} `{id}` is the game's own, and dps ships none: supply the game's jar with `--game-jar FILE`"
            ));
        }
        let named = match registry {
            Registry::Predicate => Named::Predicate,
            Registry::LootTable => Named::LootTable,
            Registry::ItemModifier => Named::ItemModifier,
            Registry::Advancement => Named::Advancement,
            Registry::Recipe => Named::Recipe,
            _ => return Failure::message(format!("unknown {noun} `{id}`")),
        };
        Failure::Unknown(named, id.name())
    }
}
