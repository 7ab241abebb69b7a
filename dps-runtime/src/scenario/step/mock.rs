//! The `mock` and `unmock` steps.

use std::sync::Arc;

use crate::id::Id;
use crate::pack::Program;
use crate::scenario::error::Error;
use crate::scenario::input::records;
use crate::scenario::resolve;
use crate::scenario::session::Session;
use crate::world::schedule::Callee;
use crate::world::source::CONSOLE_LEVEL;

records! {
    /// Replaces a function or a `#tag`, or stands in for one that no pack has.
    pub struct Mock {
        required {
            /// The function, or the `#tag`.
            function: String,
        }
        optional {
            /// The lines to run instead, which may be macro lines. By default none.
            body: String,
        }
    }
}

impl Mock {
    pub(super) fn install(&self, session: &mut Session) -> Result<(), Error> {
        let callee = resolve::callee(&self.function)?;
        let mut program = session.program().clone();
        let (Callee::Function(id) | Callee::Tag(id)) = callee;
        let index = self.compile(&mut program, id)?;
        match callee {
            Callee::Tag(tag) => {
                Arc::make_mut(&mut program.function_tags).insert(tag, Box::new([index]));
            }
            // Compiled calls and tags hold the place of a function, so the mock takes that place.
            Callee::Function(id) => {
                let place = *Arc::make_mut(&mut program.function_index).entry(id).or_insert(index);
                program.functions[place as usize] = program.functions[index as usize].clone();
            }
        }
        session.use_program(program);
        Ok(())
    }

    /// Adds the body under an id of its own, so that it never counts as coverage of what it replaces.
    fn compile(&self, program: &mut Program, replaced: Id) -> Result<u32, Error> {
        let index = program.functions.len() as u32;
        let id = resolve::id(&format!("mock:{}/{index}", replaced.as_str().replace(':', "/")))?;
        let file = format!("<mock of {}>", self.function);
        let body = self.body.as_deref().unwrap_or_default();
        program.define(id, &file, body, CONSOLE_LEVEL).map_err(|errors| {
            let first = &errors[0];
            Error::from(first.error.clone()).edit(|error| {
                (error.file, error.line) = (Some(file.clone()), Some(first.line.number));
                (error.command, error.is_fatal) = (Some(first.line.text.to_string()), true);
            })
        })?;
        Ok(index)
    }
}

/// Puts back what the packs have.
pub(super) fn remove(session: &mut Session, function: &str) -> Result<(), Error> {
    let (original, mut program) = (session.start.loaded.program.clone(), session.program().clone());
    let was_mocked = match resolve::callee(function)? {
        Callee::Tag(tag) => {
            let members = original.function_tags.get(&tag).cloned();
            let tags = Arc::make_mut(&mut program.function_tags);
            let mocked = tags.remove(&tag);
            tags.extend(members.clone().map(|members| (tag, members)));
            mocked != members
        }
        Callee::Function(id) => {
            let is_mock = program.function(id).is_some_and(|function| function.id != id);
            if let Some(&place) = program.function_index.get(&id).filter(|_| is_mock) {
                program.functions[place as usize] =
                    original.functions.get(place as usize).cloned().flatten();
            }
            is_mock
        }
    };
    if !was_mocked {
        return Err(Error::input(format!("`{function}` is not mocked")));
    }
    session.use_program(program);
    Ok(())
}

impl Session {
    fn use_program(&mut self, program: Program) {
        self.program = Arc::new(program);
        self.machine.forget_macros();
    }
}
