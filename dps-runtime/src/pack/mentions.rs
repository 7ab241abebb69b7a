//! Names in JSON files that the game looks up only when it uses them.

use super::{Document, Kind, Loaded};
use crate::failure::Named;
use crate::game::Registry;
use crate::id::Id;
use crate::nbt::Node;

const KINDS: [Registry; 5] = [
    Registry::Advancement,
    Registry::Enchantment,
    Registry::ItemModifier,
    Registry::LootTable,
    Registry::Predicate,
];

/// An object whose first key has this value names something under the second key.
const REFERENCES: [(&str, &str, &str, Named); 5] = [
    ("condition", "reference", "name", Named::Predicate),
    ("function", "reference", "name", Named::ItemModifier),
    ("type", "loot_table", "name", Named::LootTable),
    ("type", "loot_table", "value", Named::LootTable),
    ("type", "run_function", "function", Named::Function),
];

const REWARDS: [(&str, Named); 3] =
    [("function", Named::Function), ("loot", Named::LootTable), ("recipes", Named::Recipe)];

impl Loaded {
    /// Visits each such name, with its place, in the packs' files that loaded.
    pub fn each_mention(&self, mut visit: impl FnMut(Named, Id, &Document, Node<'_>)) {
        for resource in KINDS.into_iter().flat_map(|registry| self.active(Kind::Entry(registry))) {
            let is_refused =
                self.problems.iter().any(|it| it.is_error() && it.file == resource.file);
            if is_refused || self.is_from_jar(resource) {
                continue;
            }
            let Ok(document) = self.document(resource) else { continue };
            let mut mentions = rewards(document.root());
            collect(document.root(), &mut mentions);
            for (named, node) in mentions {
                node.id().into_iter().for_each(|id| visit(named, id, &document, node));
            }
        }
    }
}

fn rewards(root: Node<'_>) -> Vec<(Named, Node<'_>)> {
    let given = REWARDS.into_iter().filter_map(|(key, named)| {
        let names = root.get("rewards")?.get(key)?.one_or_list(Ok).ok()?;
        Some(names.into_iter().map(move |node| (named, node)))
    });
    given.flatten().collect()
}

fn collect<'a>(node: Node<'a>, mentions: &mut Vec<(Named, Node<'a>)>) {
    if node.is_list() {
        node.items().into_iter().flatten().for_each(|item| collect(item, mentions));
    } else if node.is_compound() {
        for (kind_key, kind, key, named) in REFERENCES {
            let written = node.get(kind_key).and_then(|it| it.value().as_id()?.vanilla_path());
            if written == Some(kind) {
                mentions.extend(node.get(key).filter(|it| it.is_str()).map(|it| (named, it)));
            }
        }
        node.entries().into_iter().flatten().for_each(|(_, value)| collect(value, mentions));
    }
}
