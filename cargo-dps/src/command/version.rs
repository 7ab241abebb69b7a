//! `cargo dps version`

use std::collections::BTreeSet;

use dps::internal::game::{Game, Registry};
use dps::internal::pack::Kind;
use serde_json::{Map, Value, json};

use crate::exit::Result;
use crate::listing::{Format, ManualFlags};

const FOLDERS: [(&str, Kind); 7] = [
    ("functions", Kind::FUNCTION),
    ("function_tags", Kind::Tag(Registry::Function)),
    ("loot_tables", Kind::Entry(Registry::LootTable)),
    ("predicates", Kind::Entry(Registry::Predicate)),
    ("advancements", Kind::Entry(Registry::Advancement)),
    ("recipes", Kind::Entry(Registry::Recipe)),
    ("item_modifiers", Kind::Entry(Registry::ItemModifier)),
];

pub const REGISTRIES: [(&str, Registry); 11] = [
    ("items", Registry::Item),
    ("blocks", Registry::Block),
    ("entity_types", Registry::EntityType),
    ("biomes", Registry::Biome),
    ("damage_types", Registry::DamageType),
    ("enchantments", Registry::Enchantment),
    ("effects", Registry::Effect),
    ("dimensions", Registry::Dimension),
    ("advancement_triggers", Registry::Trigger),
    ("loot_conditions", Registry::LootCondition),
    ("loot_functions", Registry::LootFunction),
];

#[derive(clap::Args)]
#[command(after_help = "Examples:\n  cargo dps version\n  cargo dps version 1.21.11 26.2")]
pub struct Args {
    /// With TO, the releases to compare
    #[arg(requires = "to", value_parser = Game::named)]
    from: Option<&'static Game>,
    #[arg(value_parser = Game::named)]
    to: Option<&'static Game>,
    #[command(flatten)]
    format: Format,
    #[command(flatten)]
    manual: ManualFlags,
}

impl Args {
    pub fn run(self) -> Result {
        self.manual.refuse()?;
        if let Some((from, to)) = self.from.zip(self.to) {
            let comparison = compare(from, to);
            return self
                .format
                .show(&comparison, || format!("{from} -> {to}\n{}", changes("", &comparison)));
        }
        let profiles: Value = Game::all().iter().map(profile).collect();
        let list = json!({"default": Game::default_release().name(), "profiles": profiles});
        self.format.show(&list, || Game::all().iter().map(release_line).collect())
    }
}

fn profile(game: &Game) -> Value {
    json!({
        "id": game.name(), "javaMajor": game.java_major(), "dataVersion": game.data_version(),
        "dataPackFormat": game.pack_format().to_string(), "nbtSchema": game.name(),
    })
}

fn release_line(game: &Game) -> String {
    let (name, format, data) = (game.name(), game.pack_format().to_string(), game.data_version());
    let note = if game == Game::default_release() { "  (default)" } else { "" };
    format!("{name:<8} pack format {format:<6} data version {data}{note}\n")
}

fn compare(from: &Game, to: &Game) -> Value {
    let mut comparison = json!({"from": from.name(), "to": to.name()});
    let (old, new) = (profile(from), profile(to));
    for key in ["javaMajor", "dataVersion", "dataPackFormat", "nbtSchema"] {
        comparison[key] =
            json!({"from": old[key], "to": new[key], "changed": old[key] != new[key]});
    }
    let sets = |names: &dyn Fn(&Game) -> BTreeSet<String>| compare_sets(&names(from), &names(to));
    let folders =
        FOLDERS.map(|(key, kind)| (key.to_owned(), sets(&|game| [kind.folder(game)].into())));
    comparison["resourceDirectories"] = Map::from_iter(folders).into();
    comparison["commandRoots"] = sets(&|game| {
        let tree = game.command_tree();
        tree.children(tree.root()).map(|node| node.name.to_owned()).collect()
    });
    let registries = REGISTRIES.map(|(key, registry)| {
        (key.to_owned(), sets(&|game| game.ids(registry).iter().map(ToString::to_string).collect()))
    });
    comparison["registries"] = Map::from_iter(registries).into();
    comparison
}

fn compare_sets(old: &BTreeSet<String>, new: &BTreeSet<String>) -> Value {
    json!({"added": new - old, "removed": old - new, "unchanged": (old & new).len(), "changed": old != new})
}

/// A line for each part of a comparison that changed.
fn changes(name: &str, part: &Value) -> String {
    let list = |key: &str| {
        let names: Vec<&str> =
            part[key].as_array().into_iter().flatten().filter_map(Value::as_str).collect();
        if names.is_empty() {
            String::new()
        } else {
            format!("{name} {key}: {}\n", names.join(" "))
        }
    };
    match part["changed"].as_bool() {
        Some(false) => String::new(),
        Some(true) if part["added"].is_array() => list("added") + &list("removed"),
        Some(true) => format!("{name}: {} -> {}\n", part["from"], part["to"]).replace('"', ""),
        None => part.as_object().into_iter().flatten().map(|(key, it)| changes(key, it)).collect(),
    }
}
