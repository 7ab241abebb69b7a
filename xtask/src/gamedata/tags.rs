//! Tag membership.

use std::collections::{BTreeMap, BTreeSet};

use anyhow::{Context, Result};

use super::Tables;
use super::azalea::{self, Enums};
use super::edition::Edition;
use super::expression::Expression;
use super::mcdoc;
use super::registries::{Ids, key_in};
use super::sources::Sources;

/// The entries of each tag of one registry: paths, and `#path` for a nested tag.
pub type TagSet = BTreeMap<String, Vec<String>>;

#[derive(Default)]
pub struct Tags(BTreeMap<&'static str, TagSet>);

impl Tags {
    pub fn members(&self, registry: &str, tag: &str) -> Option<BTreeSet<&str>> {
        let set = self.0.get(registry).filter(|set| set.contains_key(tag))?;
        Some(members(set, tag))
    }

    pub fn tables(&self) -> Tables {
        let row = |(tag, entries): (&String, &Vec<String>)| format!("{tag} {}", entries.join(" "));
        let table = |(registry, set): (&&str, &TagSet)| {
            (format!("tags/{registry}"), set.iter().map(row).collect())
        };
        self.0.iter().filter(|(_, set)| !set.is_empty()).map(table).collect()
    }
}

pub fn members<'a>(set: &'a TagSet, tag: &str) -> BTreeSet<&'a str> {
    let expand = |entry: &'a String| match entry.strip_prefix('#') {
        Some(nested) => members(set, nested),
        None => BTreeSet::from([entry.as_str()]),
    };
    set.get(tag).into_iter().flatten().flat_map(expand).collect()
}

pub fn read(sources: &Sources, edition: &Edition, ids: &Ids, newer: &Tags) -> Result<Tags> {
    let enums = Enums::read(sources, edition)?;
    let mut tags = Tags::default();
    for registry in ids.registries() {
        let known = |path: &str| ids.contains(registry, path);
        let newer = newer.0.get(registry).cloned().unwrap_or_default();
        let set = if edition.is_exact() {
            from_mcdoc(sources, edition, registry)?
        } else if let Some(flat) = from_azalea(sources, edition, registry, &enums)? {
            nest_like(&restrict(flat, known), &newer)
        } else {
            restrict(newer, known)
        };
        tags.0.insert(registry, set);
    }
    Ok(tags)
}

pub fn from_mcdoc(sources: &Sources, edition: &Edition, registry: &str) -> Result<TagSet> {
    let folder = format!("tags/{}", key_in(edition, registry));
    let mut set = TagSet::new();
    for (tag, definition) in mcdoc::definitions(sources, edition, &folder)? {
        let values = definition.required("values")?.elements().iter();
        set.insert(tag, values.map(|value| value.as_str().replace("minecraft:", "")).collect());
    }
    Ok(set)
}

fn from_azalea(
    sources: &Sources,
    edition: &Edition,
    registry: &str,
    enums: &Enums,
) -> Result<Option<TagSet>> {
    let file = match registry {
        "block" => "src/tags/blocks.rs",
        "item" => "src/tags/items.rs",
        "fluid" => "src/tags/fluids.rs",
        "entity_type" => "src/tags/entities.rs",
        _ => return Ok(None),
    };
    let Some(text) = sources.text_if_present(edition.azalea("azalea-registry"), file)? else {
        return Ok(None);
    };
    let mut set = TagSet::new();
    for constant in text.split("pub static ").skip(1) {
        let (name, rest) = constant.split_once(':').context("a constant has no type")?;
        let list = Expression::parse(&rest[rest.find('[').context("a tag has no list")?..])?;
        let id = |word: &Expression| enums.id(word.as_str()).map(str::to_owned);
        let members: Option<_> = list.elements().iter().map(id).collect();
        set.insert(
            azalea::tag_path(name),
            members.with_context(|| format!("unknown id in {name}"))?,
        );
    }
    Ok(Some(set))
}

/// Drops the ids that an edition lacks, and the tags that held nothing else.
fn restrict(mut set: TagSet, known: impl Fn(&str) -> bool) -> TagSet {
    let is_later = |tag: &&String| {
        let members = members(&set, tag);
        !members.is_empty() && !members.into_iter().any(&known)
    };
    let later: BTreeSet<String> = set.keys().filter(is_later).cloned().collect();
    set.retain(|tag, _| !later.contains(tag));
    for entries in set.values_mut() {
        entries.retain(|entry| match entry.strip_prefix('#') {
            Some(nested) => !later.contains(nested),
            None => known(entry),
        });
    }
    set
}

/// Gives flat tags the nesting of a newer edition, wherever that leaves their members the same.
fn nest_like(flat: &TagSet, newer: &TagSet) -> TagSet {
    let nest = |(tag, members): (&String, &Vec<String>)| {
        let mut entries = Vec::new();
        let mut direct = members.clone();
        for entry in newer.get(tag).into_iter().flatten() {
            if let Some(inner) = entry.strip_prefix('#').and_then(|nested| flat.get(nested))
                && inner.iter().all(|path| members.contains(path))
            {
                direct.retain(|path| !inner.contains(path));
                entries.push(entry.clone());
            }
        }
        entries.extend(direct);
        (tag.clone(), entries)
    };
    flat.iter().map(nest).collect()
}
