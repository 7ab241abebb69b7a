//! Merges the packs' tag files over the game's own tags.

use std::sync::PoisonError;

use indexmap::IndexSet;
use rustc_hash::FxBuildHasher;

use super::{IdSet, Library, Table};
use crate::game::{Registry, TagEntry};
use crate::id::Id;
use crate::nbt::{DecodeError, Decoded, Node};

const MAX_DEPTH: usize = 256;

#[derive(Debug, Default)]
pub struct ResolvedTags {
    /// The members of each tag, in order and each once. `None` if the tag was dropped.
    pub members: Table<Option<Vec<Id>>>,
    /// Each with the position of its file among those given.
    pub errors: Vec<(usize, DecodeError)>,
}

/// Resolves the tag files of one registry, which come lowest pack first. `exists` says which ids count as defined.
pub fn resolve_tags(
    library: &Library,
    registry: Registry,
    files: &[(Id, Node<'_>)],
    exists: impl Fn(Id) -> bool,
) -> ResolvedTags {
    let mut resolved = ResolvedTags::default();
    let mut merged = Table::<Vec<Line>>::default();
    for (file, &(id, node)) in files.iter().enumerate() {
        match decode_file(file, node) {
            Ok((true, lines)) => drop(merged.insert(id, lines)),
            Ok((false, lines)) => merged
                .entry(id)
                .or_insert_with(|| builtin(library, registry, id).unwrap_or_default())
                .extend(lines),
            Err(error) => resolved.errors.push((file, error)),
        }
    }
    let mut resolver = Resolver {
        library,
        registry,
        merged: &merged,
        exists: &exists,
        open: Vec::new(),
        resolved,
    };
    merged.keys().for_each(|&id| resolver.resolve(id));
    resolver.resolved
}

struct Line<'a> {
    entry: TagEntry,
    /// Where a required entry of a pack was written.
    required_at: Option<(usize, Node<'a>)>,
}

fn builtin<'a>(library: &Library, registry: Registry, id: Id) -> Option<Vec<Line<'a>>> {
    let entries = library.game.tag(registry, id)?;
    Some(entries.iter().map(|&entry| Line { entry, required_at: None }).collect())
}

/// Whether the file replaces what is below it, and its entries.
fn decode_file(file: usize, node: Node<'_>) -> Decoded<(bool, Vec<Line<'_>>)> {
    let lines = node.field("values")?.list(|value| {
        let (name, required) = if value.is_compound() {
            (value.field("id")?, value.or("required", true, Node::bool)?)
        } else {
            (value, true)
        };
        let entry = match name.str()?.strip_prefix('#') {
            Some(tag) => TagEntry::Tag(Id::parse(tag).ok_or_else(|| name.expected("a tag"))?),
            None => TagEntry::Id(name.id()?),
        };
        Ok(Line { entry, required_at: required.then_some((file, name)) })
    })?;
    Ok((node.or("replace", false, Node::bool)?, lines))
}

struct Resolver<'a> {
    library: &'a Library,
    registry: Registry,
    merged: &'a Table<Vec<Line<'a>>>,
    exists: &'a dyn Fn(Id) -> bool,
    /// The tags being resolved, outermost first.
    open: Vec<Id>,
    resolved: ResolvedTags,
}

impl Resolver<'_> {
    fn resolve(&mut self, id: Id) {
        let is_met = self.resolved.members.contains_key(&id) || self.open.contains(&id);
        if is_met || self.open.len() >= MAX_DEPTH {
            return;
        }
        let merged = self.merged;
        let members = match merged.get(&id) {
            Some(lines) => self.flatten(id, lines),
            None => match builtin(self.library, self.registry, id) {
                Some(lines) => self.flatten(id, &lines),
                None => return,
            },
        };
        self.resolved.members.insert(id, members);
    }

    fn flatten(&mut self, id: Id, lines: &[Line<'_>]) -> Option<Vec<Id>> {
        self.open.push(id);
        let mut members = IndexSet::with_capacity_and_hasher(lines.len(), FxBuildHasher);
        let mut is_whole = true;
        for line in lines {
            let found = match line.entry {
                TagEntry::Id(member) => (self.exists)(member).then(|| members.extend([member])),
                TagEntry::Tag(inner) => {
                    self.resolve(inner);
                    let inner = self.resolved.members.get(&inner).and_then(Option::as_ref);
                    inner.map(|ids| members.extend(ids))
                }
            };
            if let (None, Some((file, node))) = (found, line.required_at) {
                self.resolved.errors.push((file, self.missing(id, line.entry, node)));
                is_whole = false;
            }
        }
        self.open.pop();
        is_whole.then(|| members.into_iter().collect())
    }

    #[cold]
    fn missing(&self, id: Id, entry: TagEntry, node: Node<'_>) -> DecodeError {
        let (reason, help) = match entry {
            TagEntry::Id(member) if self.library.contains(self.registry, member) => {
                (format!("`{member}` did not load"), None)
            }
            TagEntry::Id(member) => self.library.unknown_id(self.registry, member),
            TagEntry::Tag(inner) if self.open.contains(&inner) => {
                (format!("`#{inner}` contains itself"), None)
            }
            TagEntry::Tag(inner) if self.merged.contains_key(&inner) => {
                (format!("`#{inner}` did not load"), None)
            }
            TagEntry::Tag(inner) => (
                format!("unknown tag `#{inner}`"),
                self.library.game.tag_history(self.registry, inner),
            ),
        };
        let optional = r#"an entry that may be missing is written {"id": ..., "required": false}"#;
        node.error(format!("{reason}, so the game drops the whole tag `#{id}`"))
            .help(help.unwrap_or_else(|| optional.to_owned()))
    }
}

impl Library {
    /// Takes all the tag files of one registry, lowest pack first. Each error comes with the position of its file.
    pub fn add_tags(
        &mut self,
        registry: Registry,
        files: &[(Id, Node<'_>)],
    ) -> Vec<(usize, DecodeError)> {
        let resolved = resolve_tags(self, registry, files, |id| self.contains(registry, id));
        let tags = self.tags.get_mut().unwrap_or_else(PoisonError::into_inner);
        for (id, members) in resolved.members {
            let set = members.map(|ids| IdSet::named(self.game, registry, Some(id), ids));
            tags.insert((registry, id), set);
        }
        resolved.errors
    }

    pub fn tag(&self, registry: Registry, id: Id) -> Option<IdSet> {
        if let Some(known) = self.known_tag(registry, id) {
            return known;
        }
        let mut members = IndexSet::<Id, FxBuildHasher>::default();
        for &entry in self.game.tag(registry, id)? {
            members.extend(self.entry_set(registry, entry).iter().flat_map(IdSet::ids));
        }
        let set = IdSet::named(self.game, registry, Some(id), members.into_iter().collect());
        let mut tags = self.tags.write().unwrap_or_else(PoisonError::into_inner);
        tags.insert((registry, id), Some(set.clone()));
        Some(set)
    }

    /// Whether `id` is in the tag. False if there is no such tag.
    pub fn is_tagged(&self, registry: Registry, tag: Id, id: Id) -> bool {
        self.tag(registry, tag).is_some_and(|set| set.has(id))
    }

    pub fn entry_set(&self, registry: Registry, entry: TagEntry) -> Option<IdSet> {
        match entry {
            TagEntry::Id(id) => Some(IdSet::one(self.game, registry, id)),
            TagEntry::Tag(id) => self.tag(registry, id),
        }
    }

    /// The game's tags and the packs', sorted.
    pub fn tag_ids(&self, registry: Registry) -> Vec<Id> {
        let tags = self.tags.read().unwrap_or_else(PoisonError::into_inner);
        let loaded = tags.iter().filter(|((own, _), set)| *own == registry && set.is_some());
        let mut ids: Vec<Id> =
            loaded.map(|((_, id), _)| *id).chain(self.game.tag_ids(registry)).collect();
        ids.sort();
        ids.dedup();
        ids
    }

    pub(super) fn is_dropped_tag(&self, registry: Registry, id: Id) -> bool {
        matches!(self.known_tag(registry, id), Some(None))
    }

    fn known_tag(&self, registry: Registry, id: Id) -> Option<Option<IdSet>> {
        self.tags.read().unwrap_or_else(PoisonError::into_inner).get(&(registry, id)).cloned()
    }
}
