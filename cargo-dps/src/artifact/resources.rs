//! What the packs define, as reports list it.

use std::collections::{BTreeMap, BTreeSet};

use dps::internal::game::Registry;
use dps::internal::pack::{Kind, Loaded, Resource, display_path};
use serde::Serialize;
use serde_json::{Value, json};

/// The kinds that a summary counts one by one.
const COUNTED: [(&str, Registry); 6] = [
    ("functions", Registry::Function),
    ("lootTables", Registry::LootTable),
    ("predicates", Registry::Predicate),
    ("advancements", Registry::Advancement),
    ("recipes", Registry::Recipe),
    ("itemModifiers", Registry::ItemModifier),
];

/// One file of a pack.
#[derive(Serialize)]
#[serde(rename_all = "camelCase")]
pub struct Entry {
    #[serde(skip)]
    kind: Kind,
    #[serde(rename = "type")]
    pub type_name: String,
    pub id: &'static str,
    pub namespace: &'static str,
    path: &'static str,
    pub file: String,
    pub pack: String,
    pub order: usize,
    behavior: &'static str,
    pub active: bool,
    #[serde(skip_serializing_if = "Option::is_none")]
    overrides: Option<String>,
    #[serde(skip_serializing_if = "Option::is_none")]
    pub overridden_by: Option<String>,
}

pub fn type_name(kind: Kind) -> String {
    match kind {
        Kind::Entry(registry) => registry.key().to_owned(),
        Kind::Tag(registry) => format!("tag/{}", registry.key()),
        Kind::Test => "test".to_owned(),
    }
}

/// Terrain generation is not modelled, so only the ids of its files are known.
pub fn behavior(kind: Kind) -> &'static str {
    use Registry::{Feature, Structure, TemplatePool};
    if matches!(kind, Kind::Entry(Feature | Structure | TemplatePool)) {
        "observed-noop"
    } else {
        "modeled"
    }
}

/// Lowest pack first, without the game's own.
pub fn entries(loaded: &Loaded) -> Vec<Entry> {
    let packs: Vec<String> = loaded.packs().map(display_path).collect();
    let (mut entries, mut top) = (Vec::<Entry>::new(), BTreeMap::new());
    for resource in loaded.resources().iter().filter(|it| !loaded.is_from_jar(it)) {
        let pack = resource.pack.map_or("<inline>", |index| &packs[index]);
        let mut entry = Entry::of(resource, pack, entries.len());
        let below = top.insert((resource.kind, entry.id), entries.len());
        if let Some(below) = below.map(|index| &mut entries[index]).filter(|it| !it.active) {
            below.overridden_by = Some(entry.file.clone());
            entry.overrides = Some(below.file.clone());
        }
        entries.push(entry);
    }
    entries
}

impl Entry {
    fn of(resource: &Resource, pack: &str, order: usize) -> Entry {
        Entry {
            kind: resource.kind,
            type_name: type_name(resource.kind),
            id: resource.id.as_str(),
            namespace: resource.id.namespace(),
            path: resource.id.path(),
            file: resource.file.to_string(),
            pack: pack.to_owned(),
            order,
            behavior: behavior(resource.kind),
            active: !resource.overridden,
            overrides: None,
            overridden_by: None,
        }
    }
}

/// Counts, the files that replace each other, and the names that nothing defines.
pub fn summary(loaded: &Loaded) -> Value {
    let entries = entries(loaded);
    let active = entries.iter().filter(|entry| entry.active);
    let defined: BTreeSet<(Kind, &str)> = active.clone().map(|it| (it.kind, it.id)).collect();
    let kinds = || defined.iter().map(|(kind, _)| *kind);
    let is_tag = |kind: &Kind| matches!(kind, Kind::Tag(_));
    let is_counted = |kind: &Kind| COUNTED.iter().any(|(_, own)| *kind == Kind::Entry(*own));
    let others = kinds().filter(|kind| !is_tag(kind) && !is_counted(kind));

    let mut summary = json!({});
    for (key, registry) in COUNTED {
        summary[key] = kinds().filter(|kind| *kind == Kind::Entry(registry)).count().into();
    }
    summary["tags"] = kinds().filter(is_tag).count().into();
    summary["rawResourceKinds"] = others.clone().collect::<BTreeSet<_>>().len().into();
    summary["rawResources"] = others.count().into();
    summary["resourceIndex"] = entries.len().into();
    summary["activeResources"] = active.clone().count().into();
    summary["overriddenResources"] = (entries.len() - active.count()).into();
    let overlays = entries.iter().filter(|entry| !entry.active || entry.overrides.is_some());
    summary["overlays"] = json!(overlays.collect::<Vec<_>>());
    summary["missingReferences"] = missing(loaded);
    summary
}

fn missing(loaded: &Loaded) -> Value {
    let references = loaded.missing_references().iter();
    references
        .map(|it| {
            let source = it.line.map_or(it.file.clone(), |line| format!("{}:{line}", it.file));
            json!({"source": source, "type": it.kind.to_string().replace(' ', "_"), "id": it.id.as_str()})
        })
        .collect()
}
