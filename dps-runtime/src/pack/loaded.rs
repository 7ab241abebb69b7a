//! A program, with where it came from and what was wrong on the way.

use std::path::Path;
use std::sync::{Arc, LazyLock, Mutex, OnceLock, PoisonError};

use rustc_hash::FxHashMap;

use super::json::{Document, decode_text};
use super::problem::Problem;
use super::program::Program;
use super::resource::{Kind, Resource};
use super::sources::{LoadError, Sources};
use super::stack::Stack;
use crate::game::Game;
use crate::id::{Id, Name};
use crate::logic::block::add_pack_dimensions;
use crate::world::World;

pub struct Loaded {
    pub program: Arc<Program>,
    /// By file, then by line.
    pub problems: Vec<Problem>,
    stack: Stack,
}

type Cached = Arc<OnceLock<Result<Arc<Loaded>, LoadError>>>;

/// Loads the same sources once in a process, however many threads ask.
pub fn load(game: &'static Game, sources: &Sources) -> Result<Arc<Loaded>, LoadError> {
    static CACHE: LazyLock<Mutex<FxHashMap<(&str, Sources), Cached>>> =
        LazyLock::new(Mutex::default);
    let mut cache = CACHE.lock().unwrap_or_else(PoisonError::into_inner);
    let cached = cache.entry((game.name(), sources.clone())).or_default().clone();
    drop(cache);
    cached.get_or_init(|| Loaded::new(game, sources).map(Arc::new)).clone()
}

impl Loaded {
    /// Reads the files as they are now.
    pub fn new(game: &'static Game, sources: &Sources) -> Result<Loaded, LoadError> {
        let mut problems = Vec::new();
        let stack = Stack::open(game, sources, &mut problems)?;
        let program = super::load::build(game, &stack, sources.limits, &mut problems)?;
        Problem::sort(&mut problems);
        Ok(Loaded { program: Arc::new(program), problems, stack })
    }

    /// A new world in which the packs are enabled, with their dimensions.
    pub fn new_world(&self, seed: i64) -> World {
        let mut world = self.program.new_world(seed);
        let names = self.packs().skip(usize::from(self.stack.has_jar)).map(|path| {
            let name = path.file_name().unwrap_or(path.as_os_str());
            Name::new(&format!("file/{}", name.display()))
        });
        add_pack_dimensions(&mut world, &self.program.library);
        world.level.edit().server.enabled_packs.extend(names);
        world
    }

    /// Lowest first, starting with the game jar if there is one.
    pub fn packs(&self) -> impl Iterator<Item = &Path> {
        self.stack.archives.iter().map(|archive| archive.path.as_path())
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

    pub(crate) fn bytes(&self, resource: &Resource) -> Result<Vec<u8>, Box<Problem>> {
        let problem = |error: LoadError| Problem::error(resource.file.clone(), error.to_string());
        self.stack.read(resource).map_err(|error| Box::new(problem(error)))
    }
}
