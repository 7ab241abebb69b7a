//! Turns a stack of files into a program, in the order in which they depend on each other: ids, tags, the files
//! themselves, and last the function tags, which need to know what loaded.

use std::collections::BTreeMap;
use std::sync::atomic::{AtomicUsize, Ordering};
use std::sync::{Arc, Mutex, PoisonError};

use rustc_hash::FxHashMap;

use super::branches::Branching;
use super::function::{Function, LineError, SourceLine, source_lines};
use super::json::{Document, decode_text};
use super::panics::catch_panic;
use super::parallel::{map_in_order, threads_for_files};
use super::problem::{Problem, Severity};
use super::program::Program;
use super::reload::Reloads;
use super::resource::{Kind, Resource};
use super::sources::{LoadError, Sources};
use super::stack::Stack;
use crate::command::{Slots, Symbols};
use crate::game::{Game, Registry};
use crate::id::Id;
use crate::logic::library::{self, Library, resolve_tags};
use crate::nbt::{Compound, DecodeError, Node, binary, utf16_len};
use crate::syntax::SyntaxError;
use crate::world::source::{CONSOLE_LEVEL, FUNCTION_LEVEL};

struct Loader<'a> {
    game: &'static Game,
    stack: &'a Stack,
    sources: &'a Sources,
    lines: AtomicUsize,
}

/// What one file gave, or why the game would drop it.
type Compiled<T> = Result<T, Vec<Problem>>;

enum Definition {
    Function(Arc<Function>),
    Structure(Compound),
    Data(Box<library::Resource>, Option<Arc<Branching>>),
}

type TagFiles<'a> = Vec<(&'a Resource, Document)>;

pub fn build(
    game: &'static Game,
    stack: &Stack,
    sources: &Sources,
    problems: &mut Vec<Problem>,
) -> Result<Program, LoadError> {
    let loader = Loader { game, stack, sources, lines: AtomicUsize::new(0) };
    let (mut library, function_index) = loader.declare();
    library.add_translations(stack.translations()?);

    let mut tags = loader.read_tags(problems)?;
    let function_tags = tags.remove(&Registry::Function).unwrap_or_default();
    for (registry, files) in &tags {
        let errors = library.add_tags(*registry, &roots(files));
        problems.extend(loader.tag_problems(files, &errors));
    }

    let layout = Mutex::default();
    let symbols =
        Symbols { library: &library, functions: &function_index, slots: Slots::Growing(&layout) };
    let is_entry = |kind| matches!(kind, Kind::Entry(_));
    let definitions =
        loader.each(is_entry, problems, |file, bytes| loader.define(file, bytes, symbols))?;
    let mut functions = vec![None; function_index.len()];
    let mut branchings = FxHashMap::default();
    for (resource, definition) in definitions {
        match definition {
            Definition::Function(it) => functions[function_index[&resource.id] as usize] = Some(it),
            Definition::Structure(template) => library.add_structure(resource.id, template),
            Definition::Data(data, branching) => {
                library.insert(*data);
                branchings.extend(branching.map(|it| ((resource.kind, resource.id), it)));
            }
        }
    }
    for (registry, id, error) in library.finish() {
        problems.extend(loader.link_problem(registry, id, &error)?);
    }
    for (registry, id, warning) in library.take_warnings() {
        let mut problem = loader.link_problem(registry, id, &warning)?;
        problem.iter_mut().for_each(Problem::allow);
        problems.extend(problem);
    }

    let mut program = Program {
        library: Arc::new(library),
        layout: Arc::new(layout.into_inner().unwrap_or_else(PoisonError::into_inner)),
        functions,
        function_index: Arc::new(function_index),
        function_tags: Arc::default(),
        reloads: Reloads::of(sources),
        branchings: sources.locates_branches.then(|| Arc::new(branchings)),
    };
    program.function_tags = Arc::new(loader.function_tags(&program, &function_tags, problems));
    Ok(program)
}

impl<'a> Loader<'a> {
    fn declare(&self) -> (Library, FxHashMap<Id, u32>) {
        let (mut library, mut function_index) = (Library::new(self.game), FxHashMap::default());
        for resource in self.stack.active() {
            if let Kind::Entry(registry) = resource.kind {
                library.declare(registry, resource.id);
            }
            if resource.kind == Kind::FUNCTION {
                function_index.insert(resource.id, function_index.len() as u32);
            }
        }
        (library, function_index)
    }

    /// Reads and compiles every file of the wanted kinds, and gives those that the game would keep.
    fn each<T: Send>(
        &self,
        is_wanted: impl Fn(Kind) -> bool,
        problems: &mut Vec<Problem>,
        compile: impl Fn(&Resource, Vec<u8>) -> Compiled<T> + Sync,
    ) -> Result<Vec<(&'a Resource, T)>, LoadError> {
        let files: Vec<&Resource> = self.stack.active().filter(|it| is_wanted(it.kind)).collect();
        let results = map_in_order(&files, threads_for_files(files.len()), |resource| {
            let bytes = self.read(resource)?;
            Ok(catch_panic(|| compile(resource, bytes))
                .unwrap_or_else(|panic| Err(vec![Problem::error(resource.file.clone(), panic)])))
        });
        let mut kept = Vec::with_capacity(files.len());
        for (resource, result) in files.into_iter().zip(results) {
            match result? {
                Ok(value) => kept.push((resource, value)),
                Err(found) => problems.extend(found.into_iter().map(|it| self.weigh(resource, it))),
            }
        }
        Ok(kept)
    }

    fn read(&self, resource: &Resource) -> Result<Vec<u8>, LoadError> {
        let bytes = self.stack.read(resource)?;
        if resource.kind == Kind::FUNCTION {
            let count = |byte| memchr::memchr_iter(byte, &bytes).count();
            let lines = count(b'\n').max(count(b'\r'));
            if self.lines.fetch_add(lines, Ordering::Relaxed) + lines > self.sources.limits.lines {
                return Err(LoadError::new(format!(
                    "the functions have more than the limit of {} lines; raise it with `--max-lines`",
                    self.sources.limits.lines
                )));
            }
        }
        Ok(bytes)
    }

    /// The game does load its own files, so what dps cannot read in them is not held against the packs.
    fn weigh(&self, resource: &Resource, problem: Problem) -> Problem {
        match self.stack.is_from_jar(resource) {
            true => Problem { severity: Severity::Warning, ..problem },
            false => problem,
        }
    }

    fn define(
        &self,
        resource: &Resource,
        bytes: Vec<u8>,
        symbols: Symbols<'_>,
    ) -> Compiled<Definition> {
        match resource.kind {
            Kind::FUNCTION => {
                compile_function(resource, bytes, symbols, self.sources.limits.line_length)
            }
            Kind::Entry(Registry::StructureTemplate) => {
                binary::from_gzip(&bytes).map(Definition::Structure).map_err(|error| {
                    vec![Problem::error(
                        resource.file.clone(),
                        format!("damaged structure: {error}"),
                    )]
                })
            }
            Kind::Entry(registry) => {
                let document = self.parse(resource, bytes)?;
                let problem = |error: &_| document.problem(error).note(dropped(resource));
                let decoded = symbols.library.decode(registry, resource.id, document.root());
                let (data, nodes) =
                    decoded.map_err(|errors| errors.iter().map(problem).collect::<Vec<_>>())?;
                let is_wanted = self.sources.locates_branches && !self.stack.is_from_jar(resource);
                let branching = is_wanted.then(|| Branching::locate(&document, &nodes)).flatten();
                Ok(Definition::Data(Box::new(data), branching.map(Arc::new)))
            }
            Kind::Tag(_) | Kind::Test => {
                unreachable!("only entries define something by themselves")
            }
        }
    }

    fn parse(&self, resource: &Resource, bytes: Vec<u8>) -> Compiled<Document> {
        Document::parse(&resource.file, bytes, self.game).map_err(|problem| vec![*problem])
    }

    /// Only a failure needs a file's text after it was decoded, so the file is read again.
    fn link_problem(
        &self,
        registry: Registry,
        id: Id,
        error: &DecodeError,
    ) -> Result<Option<Problem>, LoadError> {
        let Some(resource) = self.stack.find(Kind::Entry(registry), id) else { return Ok(None) };
        let document = self.parse(resource, self.stack.read(resource)?).ok();
        Ok(document.map(|document| self.weigh(resource, document.problem(error))))
    }

    fn read_tags(
        &self,
        problems: &mut Vec<Problem>,
    ) -> Result<BTreeMap<Registry, TagFiles<'a>>, LoadError> {
        let mut tags = BTreeMap::<Registry, TagFiles<'a>>::new();
        let is_tag = |kind| matches!(kind, Kind::Tag(_));
        for (resource, mut document) in
            self.each(is_tag, problems, |file, bytes| self.parse(file, bytes))?
        {
            // The jar knows the game's tags better than the tables of dps do.
            if self.stack.is_from_jar(resource) {
                document.set_flag("replace");
            }
            if let Kind::Tag(registry) = resource.kind {
                tags.entry(registry).or_default().push((resource, document));
            }
        }
        Ok(tags)
    }

    fn function_tags(
        &self,
        program: &Program,
        files: &TagFiles<'_>,
        problems: &mut Vec<Problem>,
    ) -> FxHashMap<Id, Box<[u32]>> {
        let did_load = |id| program.function(id).is_some();
        let resolved = resolve_tags(&program.library, Registry::Function, &roots(files), did_load);
        problems.extend(self.tag_problems(files, &resolved.errors));
        let indexes =
            |members: Vec<Id>| members.iter().map(|id| program.function_index[id]).collect();
        let whole = resolved.members.into_iter().filter_map(|(id, members)| Some((id, members?)));
        whole.map(|(id, members)| (id, indexes(members))).collect()
    }

    fn tag_problems(&self, files: &TagFiles<'_>, errors: &[(usize, DecodeError)]) -> Vec<Problem> {
        let problem = |(index, error): &(usize, DecodeError)| {
            let (resource, document) = &files[*index];
            self.weigh(resource, document.problem(error))
        };
        errors.iter().map(problem).collect()
    }
}

fn roots<'a>(files: &'a TagFiles<'_>) -> Vec<(Id, Node<'a>)> {
    files.iter().map(|(resource, document)| (resource.id, document.root())).collect()
}

fn compile_function(
    resource: &Resource,
    bytes: Vec<u8>,
    symbols: Symbols<'_>,
    longest: usize,
) -> Compiled<Definition> {
    let file = &resource.file;
    let text = decode_text(file, bytes).map_err(|problem| vec![problem.note(dropped(resource))])?;
    let permission = if resource.pack.is_some() { FUNCTION_LEVEL } else { CONSOLE_LEVEL };
    let problem =
        |LineError { line, error }| Problem::in_line(file, &line, &error).note(dropped(resource));
    let is_too_long = |line: &SourceLine<'_>| utf16_len(&line.text) > longest;
    if text.len() > longest
        && let Some(line) = source_lines(&text).find(is_too_long)
    {
        let message =
            format!("this line is over the limit of {longest} characters (`max-line-length`)");
        return Err(vec![Problem::in_line(file, &line, &SyntaxError::new(0..0, message))]);
    }
    Function::compile(resource.id, Box::from(&**file), text.into(), symbols, permission)
        .map(|function| Definition::Function(Arc::new(function)))
        .map_err(|errors| errors.into_iter().map(problem).collect())
}

fn dropped(resource: &Resource) -> String {
    format!("the game drops the {} `{}`", resource.kind, resource.id)
}
