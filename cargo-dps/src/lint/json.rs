//! Names in JSON files that the game looks up only when it uses them.

use dps::internal::failure::Named;
use dps::internal::game::Registry;
use dps::internal::nbt::Node;
use dps::internal::pack::{Kind, Loaded, Problem};

use super::{Finding, missing};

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

pub fn check(loaded: &Loaded) -> Vec<Problem> {
    let mut problems = Vec::new();
    for resource in KINDS.into_iter().flat_map(|registry| loaded.active(Kind::Entry(registry))) {
        let is_refused = loaded.problems.iter().any(|it| it.is_error() && it.file == resource.file);
        if is_refused || loaded.is_from_jar(resource) {
            continue;
        }
        let Ok(document) = loaded.document(resource) else { continue };
        let mut references = rewards(document.root());
        collect(document.root(), &mut references);
        for (named, node) in references {
            let Some(Finding { message, help }) =
                node.id().ok().and_then(|id| missing(loaded, named, id))
            else {
                continue;
            };
            let mut problem = Problem { help, ..document.problem(&node.error(message)) };
            problem.allow();
            problems.push(problem);
        }
    }
    problems
}

fn rewards(root: Node<'_>) -> Vec<(Named, Node<'_>)> {
    let given = REWARDS.into_iter().filter_map(|(key, named)| {
        let names = root.get("rewards")?.get(key)?.one_or_list(Ok).ok()?;
        Some(names.into_iter().map(move |node| (named, node)))
    });
    given.flatten().collect()
}

fn collect<'a>(node: Node<'a>, references: &mut Vec<(Named, Node<'a>)>) {
    if node.is_list() {
        node.items().into_iter().flatten().for_each(|item| collect(item, references));
    } else if node.is_compound() {
        for (kind_key, kind, key, named) in REFERENCES {
            let written = node.get(kind_key).and_then(|it| it.value().as_id()?.vanilla_path());
            if written == Some(kind) {
                references.extend(node.get(key).filter(|it| it.is_str()).map(|it| (named, it)));
            }
        }
        node.entries().into_iter().flatten().for_each(|(_, value)| collect(value, references));
    }
}
