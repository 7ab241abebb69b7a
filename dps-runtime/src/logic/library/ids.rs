//! Reads ids and sets of them, and says why one is unknown.

use super::{IdSet, Library};
use crate::game::Registry;
use crate::id::{Id, nearest};
use crate::nbt::{Decoded, Node};
use crate::syntax::{Parsed, Reader};

/// A message, and how to write it instead.
type Unknown = (String, Option<String>);

impl Library {
    /// Whether the release or a pack defines the id.
    pub fn contains(&self, registry: Registry, id: Id) -> bool {
        self.is_declared(registry, id) || self.game.contains(registry, id)
    }

    /// Whether a pack has a file for the id.
    pub fn is_declared(&self, registry: Registry, id: Id) -> bool {
        registry.is_open() && self.declared.get(&registry).is_some_and(|ids| ids.contains(&id))
    }

    /// The release's ids, then those that packs add.
    pub fn ids(&self, registry: Registry) -> impl Iterator<Item = Id> {
        let declared = self.declared.get(&registry).into_iter().flatten();
        let added = declared.filter(move |&&id| !self.game.contains(registry, id));
        self.game.ids(registry).iter().chain(added).copied()
    }

    /// Reads an id that the release or a pack defines. The error suggests the nearest, or tells the id's history.
    pub fn read_id(&self, reader: &mut Reader<'_>, registry: Registry) -> Parsed<Id> {
        let start = reader.cursor();
        let id = reader.id()?;
        if self.contains(registry, id) {
            Ok(id)
        } else {
            refuse_text(reader, start, self.unknown_id(registry, id))
        }
    }

    /// The same, or a `#tag`.
    pub fn read_set(&self, reader: &mut Reader<'_>, registry: Registry) -> Parsed<IdSet> {
        let start = reader.cursor();
        if !reader.eat(b'#') {
            return Ok(IdSet::one(self.game, registry, self.read_id(reader, registry)?));
        }
        let id = reader.id()?;
        match self.tag(registry, id) {
            Some(set) => Ok(set),
            None => refuse_text(reader, start, self.unknown_tag(registry, id)),
        }
    }

    pub fn decode_id(&self, node: Node<'_>, registry: Registry) -> Decoded<Id> {
        let id = node.id()?;
        if self.contains(registry, id) {
            Ok(id)
        } else {
            refuse(node, self.unknown_id(registry, id))
        }
    }

    /// An id, a list of ids, or a `#tag`.
    pub fn decode_set(&self, node: Node<'_>, registry: Registry) -> Decoded<IdSet> {
        if node.is_list() {
            let ids = node.list(|entry| self.decode_id(entry, registry))?;
            return Ok(IdSet::of(self.game, registry, ids));
        }
        let text = node.str().map_err(|_| node.expected("an id, a list of ids or a `#tag`"))?;
        match text.strip_prefix('#') {
            Some(tag) => {
                let id = Id::parse(tag).ok_or_else(|| node.expected("a tag"))?;
                self.tag(registry, id)
                    .map_or_else(|| refuse(node, self.unknown_tag(registry, id)), Ok)
            }
            None => Ok(IdSet::one(self.game, registry, self.decode_id(node, registry)?)),
        }
    }

    #[cold]
    pub(super) fn unknown_id(&self, registry: Registry, id: Id) -> Unknown {
        let help =
            self.game.history(registry, id).or_else(|| suggestion("", id, self.ids(registry)));
        (format!("unknown {} `{id}`", registry.noun()), help)
    }

    #[cold]
    fn unknown_tag(&self, registry: Registry, id: Id) -> Unknown {
        let help = if self.is_dropped_tag(registry, id) {
            Some("its file has an error, so the game drops it".to_owned())
        } else {
            let history = self.game.tag_history(registry, id);
            history.or_else(|| suggestion("#", id, self.tag_ids(registry).into_iter()))
        };
        (format!("unknown {} tag `#{id}`", registry.noun()), help)
    }
}

fn suggestion(prefix: &str, id: Id, known: impl Iterator<Item = Id>) -> Option<String> {
    nearest(id.as_str(), known.map(Id::as_str))
        .map(|near| format!("did you mean `{prefix}{near}`?"))
}

fn refuse<T>(node: Node<'_>, (message, help): Unknown) -> Decoded<T> {
    Err(help.into_iter().fold(node.error(message), |error, help| error.help(help)))
}

fn refuse_text<T>(reader: &Reader<'_>, start: usize, (message, help): Unknown) -> Parsed<T> {
    Err(help.into_iter().fold(reader.error_since(start, message), |error, help| error.help(help)))
}
