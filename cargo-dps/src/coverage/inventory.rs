//! Everything in some packs that could run, and where each count of a fragment belongs in it.

use std::ffi::OsString;
use std::path::{Path, PathBuf};

use dps::CoverageRules;
use dps::internal::game::Registry;
use dps::internal::logic::library::BranchKind;
use dps::internal::observe::coverage::counted_lines;
use dps::internal::pack::{Kind, Loaded, Resource, display_path, map_in_order, threads_for_files};
use rustc_hash::FxHashMap;

use super::conditions::conditions;
use super::model::{File, Fork, Line};

const WITH_BRANCHES: [Registry; 8] = [
    Registry::Advancement,
    Registry::Enchantment,
    Registry::FloatProvider,
    Registry::IntProvider,
    Registry::ItemModifier,
    Registry::LootTable,
    Registry::Predicate,
    Registry::SlotSource,
];

/// The files of all packs, each once, however many releases and stacks load it.
#[derive(Default)]
pub struct Inventory {
    pub files: Vec<File>,
    /// By path, with no link or `..` in it.
    places: FxHashMap<OsString, usize>,
}

/// Leads from the ids of one load to the inventory.
#[derive(Default)]
pub struct Index {
    pub functions: FxHashMap<&'static str, Entry<Option<CommandPlace>>>,
    /// By registry and id.
    pub data: FxHashMap<(&'static str, &'static str), Entry<BranchPlace>>,
}

/// A file, and the place of each of its commands or branches.
pub struct Entry<T> {
    pub file: usize,
    pub places: Vec<T>,
}

#[derive(Clone, Copy)]
pub struct CommandPlace {
    pub line: usize,
    pub ends_in_condition: bool,
}

/// It has the number of its line and the key of its fork, since another release may add to both.
pub struct BranchPlace {
    pub line: u32,
    pub fork: (usize, bool),
}

impl Inventory {
    pub fn add(&mut self, loaded: &Loaded, rules: &CoverageRules) -> Index {
        let real = |path: &Path| path.canonicalize().unwrap_or_else(|_| path.to_owned());
        let surveyor = Surveyor {
            loaded,
            here: real(Path::new(".")),
            packs: loaded.packs().map(real).collect(),
        };
        let active =
            loaded.resources().iter().filter(|it| !it.overridden && !loaded.is_from_jar(it));
        let resources: Vec<_> = active.filter(|it| rules.includes(it.id.as_str())).collect();
        let threads = threads_for_files(resources.len());
        let surveys = map_in_order(&resources, threads, |resource| surveyor.survey(resource));

        let mut index = Index::default();
        for Survey { path, file, places } in surveys.into_iter().flatten() {
            let id = file.id;
            let file = self.place(path, file);
            match places {
                Places::Commands(places) => _ = index.functions.insert(id, Entry { file, places }),
                Places::Branches(registry, places) => {
                    index.data.insert((registry.key(), id), Entry { file, places });
                }
            }
        }
        index
    }

    fn place(&mut self, path: OsString, file: File) -> usize {
        let place = *self.places.entry(path).or_insert(self.files.len());
        match self.files.get_mut(place) {
            None => self.files.push(file),
            Some(known) if known.is_function() => {}
            Some(known) => {
                for Line { number, forks, .. } in file.lines {
                    forks.into_iter().for_each(|fork| add_fork(&mut known.lines, number, fork));
                }
            }
        }
        place
    }
}

struct Surveyor<'a> {
    loaded: &'a Loaded,
    /// This and `packs` have no link or `..` in them.
    here: PathBuf,
    packs: Vec<PathBuf>,
}

/// A file in which nothing has run, and where its counts go.
struct Survey {
    path: OsString,
    file: File,
    places: Places,
}

enum Places {
    Commands(Vec<Option<CommandPlace>>),
    Branches(Registry, Vec<BranchPlace>),
}

/// A file's text, its lines, and where its counts go.
type Contents = (String, Vec<Line>, Places);

impl Surveyor<'_> {
    /// `None` for a file that has nothing to count, or does not load.
    fn survey(&self, resource: &Resource) -> Option<Survey> {
        let pack = &self.packs[resource.pack?];
        let (text, lines, places) = match resource.kind {
            Kind::FUNCTION => self.commands(resource)?,
            Kind::Entry(it) if WITH_BRANCHES.contains(&it) => self.branches(resource, it)?,
            _ => return None,
        };
        let (path, loaded_as) = (pack.join(&resource.path), resource.file.to_string());
        let file = File {
            path: path.strip_prefix(&self.here).map_or_else(|_| loaded_as.clone(), display_path),
            loaded_as,
            kind: resource.kind,
            id: resource.id.as_str(),
            text,
            calls: 0,
            lines,
        };
        Some(Survey { path: path.into(), file, places })
    }

    fn commands(&self, resource: &Resource) -> Option<Contents> {
        let function = self.loaded.program.function(resource.id)?;
        let counted = counted_lines(function)?;
        let (mut lines, mut places) =
            (Vec::with_capacity(counted.len()), vec![None; function.lines.len()]);
        for (index, command) in counted {
            let found = conditions(&command.text);
            places[index] =
                Some(CommandPlace { line: lines.len(), ends_in_condition: found.ends_line });
            lines.push(Line {
                number: command.number,
                command: Some(command.text.into_owned()),
                forks: found.spans.into_iter().map(|span| Fork::new(span, true)).collect(),
                ..Line::default()
            });
        }
        Some((function.text.to_string(), lines, Places::Commands(places)))
    }

    fn branches(&self, resource: &Resource, registry: Registry) -> Option<Contents> {
        let (branching, mut lines) = (self.loaded.branching(resource)?, Vec::new());
        let places = branching.branches.iter().map(|site| {
            let fork = Fork::new(site.span.clone(), site.kind == BranchKind::Condition);
            let place = BranchPlace { line: site.line, fork: fork.key() };
            add_fork(&mut lines, site.line, fork);
            place
        });
        let places = Places::Branches(registry, places.collect());
        Some((branching.text.clone(), lines, places))
    }
}

/// Another release may have added it already.
fn add_fork(lines: &mut Vec<Line>, number: u32, fork: Fork) {
    let place = lines.binary_search_by_key(&number, |line| line.number).unwrap_or_else(|place| {
        lines.insert(place, Line { number, ..Line::default() });
        place
    });
    let forks = &mut lines[place].forks;
    if let Err(place) = forks.binary_search_by_key(&fork.key(), Fork::key) {
        forks.insert(place, fork);
    }
}
