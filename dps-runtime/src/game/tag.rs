//! The game's own tags.

use std::sync::OnceLock;

use super::bundle::Fields;
use super::{Game, Registry};
use crate::id::Id;

/// One value of a tag.
#[derive(Debug, Clone, Copy, PartialEq, Eq)]
pub enum TagEntry {
    Id(Id),
    Tag(Id),
}

impl TagEntry {
    pub(super) fn of(word: &str) -> TagEntry {
        match word.strip_prefix('#') {
            Some(tag) => TagEntry::Tag(Id::vanilla(tag)),
            None => TagEntry::Id(Id::vanilla(word)),
        }
    }
}

/// Sorted by path.
pub(super) type TagList = Vec<Tag>;

pub(super) struct Tag {
    path: &'static str,
    text: &'static str,
    entries: OnceLock<Vec<TagEntry>>,
}

impl Tag {
    fn entries(&self) -> &[TagEntry] {
        self.entries.get_or_init(|| Fields::of(self.text).map(TagEntry::of).collect())
    }
}

impl Game {
    fn tags(&self, registry: Registry) -> &[Tag] {
        self.tables.tags.get_or_init(Registry::cells)[registry as usize].get_or_init(|| {
            let tag = |mut row: Fields| Tag {
                path: row.word(),
                text: row.rest(),
                entries: OnceLock::new(),
            };
            self.rows(&format!("tags/{}", registry.key())).map(tag).collect()
        })
    }

    fn find_tag(&self, registry: Registry, id: Id) -> Option<&Tag> {
        let path = id.vanilla_path()?;
        let tags = self.tags(registry);
        tags.binary_search_by_key(&path, |tag| tag.path).ok().map(|index| &tags[index])
    }

    /// A tag as the game's own pack writes it, with the tags inside it left as they are.
    pub fn tag(&self, registry: Registry, id: Id) -> Option<&[TagEntry]> {
        self.find_tag(registry, id).map(Tag::entries)
    }

    pub fn tag_ids(&self, registry: Registry) -> impl Iterator<Item = Id> {
        self.tags(registry).iter().map(|tag| Id::vanilla(tag.path))
    }
}
