//! A program, with where it came from and what was wrong on the way.

use std::path::{Path, PathBuf};
use std::sync::{Arc, LazyLock, Mutex, OnceLock, PoisonError};

use rustc_hash::FxHashMap;

use super::branches::Branching;
use super::json::{Document, decode_text};
use super::problem::Problem;
use super::program::Program;
use super::references::MissingReference;
use super::resource::{Kind, Resource};
use super::sources::{LoadError, LoadLimits, Sources, display_path};
use super::stack::{Stack, pack_name};
use crate::game::Game;
use crate::id::Id;
use crate::logic::block::add_pack_dimensions;
use crate::world::World;

pub struct Loaded {
    pub program: Arc<Program>,
    /// By file, then by line.
    pub problems: Vec<Problem>,
    stack: Arc<Stack>,
    pub(super) missing: OnceLock<Vec<MissingReference>>,
}

type Cached = Arc<OnceLock<Result<Arc<Loaded>, LoadError>>>;

static CACHE: LazyLock<Mutex<FxHashMap<(&str, Sources), Cached>>> = LazyLock::new(Mutex::default);

/// Loads the same sources once in a process, however many threads ask.
pub fn load(game: &'static Game, sources: &Sources) -> Result<Arc<Loaded>, LoadError> {
    let key = (game.name(), sources.clone());
    let cached =
        CACHE.lock().unwrap_or_else(PoisonError::into_inner).entry(key).or_default().clone();
    cached.get_or_init(|| Loaded::new(game, sources).map(Arc::new)).clone()
}

/// Brings what [`load`] remembers up to date with these files, or forgets it.
pub fn refresh_loads(changed: &[PathBuf]) {
    CACHE.lock().unwrap_or_else(PoisonError::into_inner).retain(|_, cached| {
        let loaded = cached.get().and_then(|loaded| loaded.as_ref().ok()?.refreshed(changed));
        loaded.map(|loaded| *cached = Arc::new(Ok(Arc::new(loaded)).into())).is_some()
    });
}

impl Loaded {
    /// Reads the files as they are now.
    pub fn new(game: &'static Game, sources: &Sources) -> Result<Loaded, LoadError> {
        let mut problems = Vec::new();
        let stack = Stack::open(game, sources, &mut problems)?;
        let program = super::load::build(game, &stack, sources, &mut problems)?;
        Problem::sort(&mut problems);
        Ok(Loaded {
            program: Arc::new(program),
            problems,
            stack: Arc::new(stack),
            missing: OnceLock::new(),
        })
    }

    /// The same files, with a program in which some functions are redefined.
    pub fn with_program(&self, program: Program) -> Loaded {
        Loaded {
            program: Arc::new(program),
            problems: self.problems.clone(),
            stack: self.stack.clone(),
            missing: OnceLock::new(),
        }
    }

    /// Compiles only the functions among `changed`, which are canonical paths. `None` if that is not enough: within the
    /// packs, each must be a test that is still there, or a function that loaded before and still does.
    pub fn refreshed(&self, changed: &[PathBuf]) -> Option<Loaded> {
        self.stack.archives.iter().for_each(|archive| archive.forget_reads());
        let mut program = Program::clone(&self.program);
        for path in changed.iter().filter(|path| self.places_of(path).next().is_some()) {
            let resource = self.resource_at(path)?;
            let text = self.text(resource).ok()?;
            if resource.kind != Kind::Test {
                let old = self
                    .program
                    .function(resource.id)
                    .filter(|_| resource.kind == Kind::FUNCTION)?;
                program.define(old.id, &old.file, &text, old.permission).ok()?;
            }
        }
        Some(self.with_program(program))
    }

    /// What the file at a canonical path defines, unless it is overridden.
    pub fn resource_at(&self, path: &Path) -> Option<&Resource> {
        self.places_of(path).find_map(|(pack, inside)| {
            self.stack.active().find(|it| it.pack == Some(pack) && it.path == inside)
        })
    }

    /// Each pack that holds a canonical path, and the path inside it. A pack that is gone holds them all.
    fn places_of(&self, path: &Path) -> impl Iterator<Item = (usize, String)> {
        self.packs().enumerate().filter_map(move |(index, pack)| {
            let inside = path.strip_prefix(pack.canonicalize().unwrap_or_default()).ok()?;
            Some((index, display_path(inside)))
        })
    }

    /// A new world in which the packs are enabled, with their dimensions.
    pub fn new_world(&self, seed: i64) -> World {
        let mut world = self.program.new_world(seed);
        let names = self.packs().skip(usize::from(self.stack.has_jar)).map(pack_name);
        add_pack_dimensions(&mut world, &self.program.library);
        world.level.edit().server.enabled_packs.extend(names);
        world
    }

    /// Lowest first, starting with the game jar if there is one.
    pub fn packs(&self) -> impl Iterator<Item = &Path> {
        self.stack.archives.iter().map(|archive| archive.path.as_path())
    }

    /// Those that it was loaded within.
    pub fn limits(&self) -> LoadLimits {
        self.stack.limits
    }

    /// Every file that defines something, lowest pack first.
    pub fn resources(&self) -> &[Resource] {
        &self.stack.resources
    }

    /// The files of one kind that are not overridden.
    pub fn active(&self, kind: Kind) -> impl Iterator<Item = &Resource> {
        self.stack.active().filter(move |resource| resource.kind == kind)
    }

    /// The file that wins.
    pub fn find(&self, kind: Kind, id: Id) -> Option<&Resource> {
        self.stack.find(kind, id)
    }

    pub fn is_from_jar(&self, resource: &Resource) -> bool {
        self.stack.is_from_jar(resource)
    }

    pub fn text(&self, resource: &Resource) -> Result<String, Box<Problem>> {
        decode_text(&resource.file, self.bytes(resource)?)
    }

    pub fn document(&self, resource: &Resource) -> Result<Document, Box<Problem>> {
        Document::parse(&resource.file, self.bytes(resource)?, self.program.game())
    }

    /// `None` for a JSON file that has no branch, or does not load.
    pub fn branching(&self, resource: &Resource) -> Option<Arc<Branching>> {
        if let Some(located) = &self.program.branchings {
            return located.get(&(resource.kind, resource.id)).cloned();
        }
        let Kind::Entry(registry) = resource.kind else { return None };
        let document = self.document(resource).ok()?;
        let (_, nodes) =
            self.program.library.decode(registry, resource.id, document.root()).ok()?;
        Branching::locate(&document, &nodes).map(Arc::new)
    }

    pub(crate) fn bytes(&self, resource: &Resource) -> Result<Vec<u8>, Box<Problem>> {
        let problem = |error: LoadError| Problem::error(resource.file.clone(), error.to_string());
        self.stack.read(resource).map_err(|error| Box::new(problem(error)))
    }
}
