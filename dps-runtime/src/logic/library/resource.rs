//! Turns a pack's files into what the library holds.

use super::Library;
use crate::game::Registry;
use crate::id::{Id, Name};
use crate::nbt::{DecodeError, Decoded, Nbt, Node};

/// What a file defines.
#[derive(Debug, Clone, Copy, PartialEq, Eq, Hash)]
pub enum Kind {
    Registry(Registry),
    /// A folder of the game that nothing in dps names by id, such as `worldgen/noise`.
    Folder(Name),
}

impl From<Registry> for Kind {
    fn from(registry: Registry) -> Kind {
        Kind::Registry(registry)
    }
}

/// One decoded file.
pub struct Resource {
    id: Id,
    content: Content,
}

enum Content {
    Raw(Kind, Nbt),
}

impl Library {
    /// Decodes one JSON file. Every id and tag must have been added before.
    pub fn decode(&self, kind: impl Into<Kind>, id: Id, node: Node<'_>) -> Decoded<Resource> {
        Ok(Resource { id, content: Content::Raw(kind.into(), node.value().clone()) })
    }

    pub fn insert(&mut self, Resource { id, content }: Resource) {
        match content {
            Content::Raw(kind, value) => drop(self.raw.entry(kind).or_default().insert(id, value)),
        }
    }

    /// Links the resources after the last insert, and gives the errors that no single file shows.
    pub fn finish(&mut self) -> Vec<(Registry, Id, DecodeError)> {
        Vec::new()
    }
}
