//! Everything in some packs that could run, and where each count of a fragment belongs in it.

use std::collections::HashMap;
use std::path::{Path, PathBuf};

use dps::CoverageRules;
use dps::internal::game::Registry;
use dps::internal::logic::library::BranchKind;
use dps::internal::observe::coverage::counted_lines;
use dps::internal::pack::function::physical_lines;
use dps::internal::pack::{
    Function, Kind, Loaded, Resource, available_threads, display_path, map_in_order,
};

use super::conditions::conditions;
use super::model::{File, Fork, Line};
use super::openings::openings;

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
    places: HashMap<PathBuf, usize>,
}

/// Leads from the ids of one load to the inventory.
#[derive(Default)]
pub struct Index {
    pub functions: HashMap<&'static str, Entry<Option<CommandPlace>>>,
    /// By registry and id.
    pub data: HashMap<(&'static str, &'static str), Entry<BranchPlace>>,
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
        let (here, mut index) = (real(Path::new(".")), Index::default());
        let packs: Vec<PathBuf> = loaded.packs().map(real).collect();
        let active =
            loaded.resources().iter().filter(|it| !it.overridden && !loaded.is_from_jar(it));
        let sources: Vec<_> = active
            .filter(|resource| rules.includes(resource.id.as_str()))
            .filter_map(|resource| {
                let (Kind::Entry(registry), Some(pack)) = (resource.kind, resource.pack) else {
                    return None;
                };
                let path = packs[pack].join(&resource.path);
                Some(Source { loaded, resource, registry, path, here: &here })
            })
            .collect();
        let surveys = map_in_order(&sources, available_threads(), Source::survey);
        for (source, survey) in sources.iter().zip(surveys) {
            let id = source.resource.id.as_str();
            match survey {
                Some(Survey::Function(text, lines, places)) => {
                    index
                        .functions
                        .insert(id, Entry { file: self.place(source, text, lines), places });
                }
                Some(Survey::Data(text, forks)) => {
                    let file = self.place(source, &text, Vec::new());
                    let places = forks.into_iter().map(|(line, fork)| {
                        let place = BranchPlace { line, fork: fork.key() };
                        add_fork(&mut self.files[file].lines, line, fork);
                        place
                    });
                    index.data.insert(
                        (source.registry.key(), id),
                        Entry { file, places: places.collect() },
                    );
                }
                None => {}
            }
        }
        index
    }

    fn place(&mut self, source: &Source<'_>, text: &str, lines: Vec<Line>) -> usize {
        *self.places.entry(source.path.clone()).or_insert_with(|| {
            let loaded_as = source.resource.file.to_string();
            self.files.push(File {
                path: source.path.strip_prefix(source.here).map_or(loaded_as.clone(), display_path),
                loaded_as,
                kind: source.resource.kind,
                id: source.resource.id.as_str(),
                text: text.to_owned(),
                calls: 0,
                lines,
            });
            self.files.len() - 1
        })
    }
}

struct Source<'a> {
    loaded: &'a Loaded,
    resource: &'a Resource,
    registry: Registry,
    /// This and `here` have no link or `..` in them.
    path: PathBuf,
    here: &'a Path,
}

/// A file's text, and what can be counted in it.
enum Survey<'a> {
    Function(&'a str, Vec<Line>, Vec<Option<CommandPlace>>),
    /// Each fork has the number of its line.
    Data(String, Vec<(u32, Fork)>),
}

impl<'a> Source<'a> {
    fn survey(&self) -> Option<Survey<'a>> {
        match self.registry {
            Registry::Function => self.survey_function(),
            registry if WITH_BRANCHES.contains(&registry) => self.survey_data(),
            _ => None,
        }
    }

    fn survey_function(&self) -> Option<Survey<'a>> {
        let function: &Function = self.loaded.program.function(self.resource.id)?;
        let (mut lines, mut places) = (Vec::new(), vec![None; function.lines.len()]);
        for index in counted_lines(function)? {
            let command = &function.sources()[index];
            let found = conditions(&command.text);
            places[index] =
                Some(CommandPlace { line: lines.len(), ends_in_condition: found.ends_line });
            lines.push(Line {
                number: command.number,
                command: Some(command.text.to_string()),
                forks: found.spans.into_iter().map(|span| Fork::new(span, true)).collect(),
                ..Line::default()
            });
        }
        Some(Survey::Function(&function.text, lines, places))
    }

    /// `None` for a file that has no branch, or does not load.
    fn survey_data(&self) -> Option<Survey<'a>> {
        let Source { loaded, resource, registry, .. } = self;
        let document = loaded.document(resource).ok()?;
        let nodes = loaded.program.library.branches(*registry, resource.id, document.root());
        let nodes = nodes.ok().filter(|nodes| !nodes.is_empty())?;
        let text = document.text();
        let starts: Vec<_> =
            physical_lines(text).map(|it| it.as_ptr().addr() - text.as_ptr().addr()).collect();
        let values: Vec<_> = nodes.iter().map(|node| node.value).collect();
        let forks = nodes.iter().zip(openings(&document, &values)).map(|(node, span)| {
            let line = starts.partition_point(|start| *start <= span.start);
            let start = starts[line - 1];
            (
                line as u32,
                Fork::new(span.start - start..span.end - start, node.kind == BranchKind::Condition),
            )
        });
        Some(Survey::Data(text.to_owned(), forks.collect()))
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
