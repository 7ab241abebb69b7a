//! Loaded packs, ready to run.

use std::sync::Arc;

use rustc_hash::FxHashMap;
use smallvec::{SmallVec, smallvec};

use super::branches::Branching;
use super::function::{Function, LineError};
use super::reload::Reloads;
use super::resource::Kind;
use crate::command::function::Target;
use crate::command::{Command, Outline, Parser, Slots, Symbols};
use crate::failure::{Failure, Named, Outcome};
use crate::game::Game;
use crate::id::Id;
use crate::logic::Library;
use crate::syntax::Parsed;
use crate::world::World;
use crate::world::schedule::Callee;
use crate::world::scores::Layout;

/// It never changes, so every test shares it. A clone shares all that is large.
#[derive(Clone)]
pub struct Program {
    pub library: Arc<Library>,
    pub layout: Arc<Layout>,
    /// `None` where a function did not load.
    pub functions: Vec<Option<Arc<Function>>>,
    /// The place of each function file in `functions`.
    pub function_index: Arc<FxHashMap<Id, u32>>,
    pub function_tags: Arc<FxHashMap<Id, Box<[u32]>>>,
    pub(super) reloads: Reloads,
    /// `None` unless its sources ask for them.
    pub(super) branchings: Option<Arc<Branchings>>,
}

pub(super) type Branchings = FxHashMap<(Kind, Id), Arc<Branching>>;
pub type Callees<'a> = SmallVec<[&'a Function; 2]>;

impl Program {
    pub fn game(&self) -> &'static Game {
        self.library.game
    }

    pub fn new_world(&self, seed: i64) -> World {
        World::new(self.game(), seed, self.layout.clone())
    }

    /// A parser for a line that was not there at load.
    pub fn parser<'a>(&'a self, line: &'a str, permission: u8) -> Parser<'a> {
        Parser::new(line, self.symbols(), permission)
    }

    pub fn parse(&self, line: &str, permission: u8) -> Parsed<Command> {
        self.parser(line, permission).command()
    }

    /// What a line is made of, as far as it parses.
    pub fn outline(&self, line: &str, permission: u8) -> Outline {
        let mut parser = self.parser(line, permission);
        parser.outline = Some(Outline::default());
        _ = parser.command();
        parser.outline.unwrap_or_default()
    }

    pub fn symbols(&self) -> Symbols<'_> {
        Symbols {
            library: &self.library,
            functions: &self.function_index,
            slots: Slots::Fixed(&self.layout),
        }
    }

    pub fn function(&self, id: Id) -> Option<&Function> {
        self.function_at(*self.function_index.get(&id)?)
    }

    #[inline]
    pub fn function_at(&self, index: u32) -> Option<&Function> {
        self.functions.get(index as usize)?.as_deref()
    }

    /// The functions that loaded, by id.
    pub fn sorted_functions(&self) -> Vec<&Function> {
        let mut functions: Vec<&Function> =
            self.functions.iter().filter_map(Option::as_deref).collect();
        functions.sort_by_key(|function| function.id);
        functions
    }

    /// The members of a tag, in order. An unknown tag has none.
    pub fn tagged(&self, tag: Id) -> impl Iterator<Item = &Function> {
        self.function_tags
            .get(&tag)
            .into_iter()
            .flatten()
            .filter_map(|index| self.function_at(*index))
    }

    /// What a call runs. Fails for an unknown function and for an unknown or empty tag.
    pub fn callees(&self, target: Target) -> Outcome<Callees<'_>> {
        match target.callee {
            Callee::Function(id) => match target
                .index
                .map_or_else(|| self.function(id), |index| self.function_at(index))
            {
                Some(function) => Ok(smallvec![function]),
                None => Err(Failure::Unknown(Named::Function, id.name())),
            },
            Callee::Tag(id) if !self.function_tags.contains_key(&id) => {
                Err(Failure::Unknown(Named::FunctionTag, id.name()))
            }
            Callee::Tag(id) => Some(self.tagged(id).collect::<Callees<'_>>())
                .filter(|functions| !functions.is_empty())
                .ok_or(Failure::Unchanged("that function tag is empty")),
        }
    }

    /// The same program with another text for one of its functions, unless that does not compile.
    pub fn with_text(&self, function: &Function, text: &str) -> Option<Program> {
        let mut edited = self.clone();
        edited.define(function.id, &function.file, text, function.permission).ok().map(|()| edited)
    }

    /// The same, with another text for the command at `index`. An empty one drops it.
    pub fn with_line(&self, function: &Function, index: usize, text: &str) -> Option<Program> {
        let mut lines: Vec<&str> = function.sources().iter().map(|line| &*line.text).collect();
        lines[index] = text;
        self.with_text(function, &lines.join("\n"))
    }

    /// Adds or replaces one function. Worlds of the program as it was can go on with it.
    pub fn define(
        &mut self,
        id: Id,
        file: &str,
        text: &str,
        permission: u8,
    ) -> Result<(), Vec<LineError>> {
        let function = Some(Arc::new(Function::compile(
            id,
            file.into(),
            text.into(),
            self.symbols(),
            permission,
        )?));
        self.reloads.forget();
        if let Some(&index) = self.function_index.get(&id) {
            self.functions[index as usize] = function;
        } else {
            Arc::make_mut(&mut self.function_index).insert(id, self.functions.len() as u32);
            self.functions.push(function);
        }
        Ok(())
    }
}
