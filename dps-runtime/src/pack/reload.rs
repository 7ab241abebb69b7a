//! The programs that `datapack enable` and `datapack disable` lead to.

use std::sync::{Arc, OnceLock};

use super::function::Function;
use super::program::Program;
use super::sources::Sources;
use super::stack::Stack;
use crate::id::Name;
use crate::world::source::CONSOLE_LEVEL;

/// Each program is loaded when a world first asks for it.
#[derive(Default)]
pub struct Reloads {
    /// `None` in a program that is itself a reload.
    sources: Option<Arc<Sources>>,
    first: OnceLock<Box<Reload>>,
}

/// A list that only grows, so that it can lend its programs for as long as it lives.
struct Reload {
    enabled: Vec<Name>,
    /// `None` if the files can no longer be read, after which the game goes on with the old data.
    program: Option<Program>,
    next: OnceLock<Box<Reload>>,
}

impl Reloads {
    pub fn of(sources: &Sources) -> Reloads {
        Reloads { sources: Some(Arc::new(sources.clone())), first: OnceLock::new() }
    }

    pub fn forget(&mut self) {
        self.first.take();
    }
}

/// A program is only ever cloned in order to change it.
impl Clone for Reloads {
    fn clone(&self) -> Reloads {
        Reloads { sources: self.sources.clone(), first: OnceLock::new() }
    }
}

impl Program {
    /// This program with only these packs, in this order. Commands that were parsed for either run in both.
    #[cold]
    pub fn with_packs(&self, enabled: &[Name]) -> &Program {
        let Some(sources) = &self.reloads.sources else { return self };
        let mut link = &self.reloads.first;
        loop {
            let reload = link.get_or_init(|| {
                let program = self.reload(sources, enabled);
                Box::new(Reload { enabled: enabled.to_vec(), program, next: OnceLock::new() })
            });
            if reload.enabled == enabled {
                return reload.program.as_ref().unwrap_or(self);
            }
            link = &reload.next;
        }
    }

    fn reload(&self, sources: &Sources, enabled: &[Name]) -> Option<Program> {
        let stack = Stack::reopen(self.game(), sources, enabled).ok()?;
        let fresh = super::load::build(self.game(), &stack, sources, &mut Vec::new()).ok()?;
        let mut program = Program {
            library: fresh.library.clone(),
            reloads: Reloads::default(),
            functions: vec![None; self.functions.len()],
            ..self.clone()
        };
        // What a test defined itself, or put in the place of a file, stays.
        let is_kept = |own: &&Function| {
            own.permission == CONSOLE_LEVEL
                || fresh.function(own.id).is_some_and(|it| it.file == own.file)
        };
        let kept = self.sorted_functions().into_iter().filter(is_kept);
        for Function { id, file, text, permission, .. } in kept.chain(fresh.sorted_functions()) {
            if program.function(*id).is_none() {
                // As in the game, a function that names what is now missing does not load.
                program.define(*id, file, text, *permission).ok();
            }
        }
        let members = |&tag| {
            let indexes = fresh.tagged(tag).filter_map(|it| program.function_index.get(&it.id));
            (tag, indexes.copied().collect())
        };
        program.function_tags = Arc::new(fresh.function_tags.keys().map(members).collect());
        Some(program)
    }
}
