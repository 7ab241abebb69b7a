//! `cargo dps resources`

use std::path::Path;

use dps::internal::game::{Game, Registry};
use dps::internal::id::Id;
use dps::internal::pack::{Kind, display_path};
use serde::Serialize;
use serde_json::{Value, json};

use super::version::REGISTRIES;
use crate::artifact::resources::{self, Entry};
use crate::exit::Result;
use crate::flags::PackFlags;
use crate::listing::{Format, ManualFlags};
use crate::render::records;

const EXAMPLES: &str = "Examples:
  cargo dps resources -p base -p addon --overridden-only
  cargo dps resources --registry-group effects";

#[derive(clap::Args)]
#[command(after_help = EXAMPLES)]
pub struct Args {
    #[command(flatten)]
    packs: PackFlags,
    #[command(flatten)]
    filters: Filters,
    /// List the release's own ids
    #[arg(long)]
    registry: bool,
    /// The same, for one registry
    #[arg(long, value_name = "NAME", value_parser = REGISTRIES.map(|(name, _)| name))]
    registry_group: Option<String>,
    #[command(flatten)]
    format: Format,
    #[command(flatten)]
    manual: ManualFlags,
}

#[derive(clap::Args, Serialize)]
#[serde(rename_all = "camelCase")]
struct Filters {
    /// Only this type, such as `function` or `tag/function`; may be repeated
    #[arg(long = "type", value_name = "TYPE")]
    types: Vec<String>,
    /// Only this id; may be repeated
    #[arg(long = "id", value_name = "ID")]
    ids: Vec<String>,
    /// Only this namespace; may be repeated
    #[arg(long = "namespace", value_name = "NAME")]
    namespaces: Vec<String>,
    /// Only the files of this pack; may be repeated
    #[arg(long = "source-pack", value_name = "PATH")]
    source_packs: Vec<String>,
    /// Only from this place in the order of loading
    #[arg(long, value_name = "N")]
    #[serde(skip_serializing_if = "Option::is_none")]
    order_min: Option<usize>,
    /// Only up to this place
    #[arg(long, value_name = "N")]
    #[serde(skip_serializing_if = "Option::is_none")]
    order_max: Option<usize>,
    /// Only the files that the game uses
    #[arg(long, conflicts_with = "overridden_only")]
    active_only: bool,
    /// Only the files that another replaces
    #[arg(long)]
    overridden_only: bool,
}

impl Args {
    pub fn run(self) -> Result {
        self.manual.refuse()?;
        let game = self.packs.version.game()?;
        if self.registry || self.registry_group.is_some() {
            self.list_registries(game)
        } else if self.packs.packs.is_empty() {
            self.list_types(game)
        } else {
            self.list_files(game)
        }
    }

    fn list_files(&self, game: &Game) -> Result {
        let sandbox = self.packs.setup()?.allow_load_errors(true).sandbox()?;
        let (summary, mut entries) =
            (resources::summary(sandbox.loaded()), resources::entries(sandbox.loaded()));
        entries.retain(|entry| self.filters.take(entry));
        let packs: Vec<String> = self.packs.packs.iter().map(|pack| display_path(pack)).collect();
        let listing = json!({
            "version": game.name(), "packs": packs, "filters": self.filters, "summary": summary, "resources": entries,
        });
        let line = |Entry { type_name, id, file, .. }: &Entry| {
            records::line(&format!("{type_name} {id} ({file})"))
        };
        self.format.show(&listing, || {
            entries.iter().map(line).collect::<String>() + &records::resource_lines(&summary)
        })
    }

    fn list_types(&self, game: &Game) -> Result {
        let open = Registry::ALL.iter().filter(|registry| registry.is_open());
        let kinds =
            open.map(|it| Kind::Entry(*it)).chain([Kind::Tag(Registry::Function), Kind::Test]);
        let rows = kinds
            .map(|kind| (resources::type_name(kind), resources::behavior(kind), kind.folder(game)));
        let types = rows.clone().map(|(name, behavior, folder)| json!({"type": name, "behavior": behavior, "folder": folder}));
        let listing = json!({"version": game.name(), "resources": types.collect::<Value>()});
        self.format.show(&listing, || {
            rows.map(|(name, behavior, folder)| format!("{name:<28} {behavior:<14} {folder}/\n"))
                .collect()
        })
    }

    fn list_registries(&self, game: &Game) -> Result {
        let is_chosen = |name: &str| self.registry_group.as_ref().is_none_or(|group| group == name);
        let chosen = REGISTRIES.iter().filter(|(name, _)| is_chosen(name));
        let groups = chosen.map(|(name, it)| {
            (*name, game.ids(*it).iter().map(|id| id.as_str()).collect::<Vec<_>>())
        });
        let registries = groups
            .clone()
            .map(|(name, ids)| json!({"group": name, "count": ids.len(), "entries": ids}));
        let listing = json!({"version": game.name(), "registries": registries.collect::<Value>()});
        self.format.show(&listing, || {
            groups
                .flat_map(|(name, ids)| ids.into_iter().map(move |id| format!("{name} {id}\n")))
                .collect()
        })
    }
}

impl Filters {
    fn take(&self, entry: &Entry) -> bool {
        let any = |wanted: &[String], fits: &dyn Fn(&str) -> bool| {
            wanted.is_empty() || wanted.iter().any(|it| fits(it))
        };
        any(&self.types, &|name| name == entry.type_name)
            && any(&self.ids, &|id| Id::parse(id).is_some_and(|id| id.as_str() == entry.id))
            && any(&self.namespaces, &|namespace| namespace == entry.namespace)
            && any(&self.source_packs, &|pack| {
                Path::new(&entry.pack).ends_with(display_path(pack.as_ref()))
            })
            && (self.order_min.unwrap_or(0)..=self.order_max.unwrap_or(usize::MAX))
                .contains(&entry.order)
            && if entry.active { !self.overridden_only } else { !self.active_only }
    }
}
