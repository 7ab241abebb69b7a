//! Fills in macro lines, and remembers what they parsed to.

use std::hash::BuildHasher;

use hashbrown::HashTable;
use rustc_hash::{FxBuildHasher, FxHashMap};
use triomphe::Arc;

use crate::command::Command;
use crate::failure::{Failure, Outcome};
use crate::nbt::Compound;
use crate::pack::function::MAX_LINE_LENGTH;
use crate::pack::{Function, Program, Template};

/// A macro line with its arguments in place.
pub struct Expansion {
    pub text: String,
    pub command: Command,
    permission: u8,
    hash: u64,
    /// Where its last argument starts, if the command can read that again.
    last_argument: Option<usize>,
}

#[derive(Default)]
pub struct MacroCache {
    known: HashTable<Arc<Expansion>>,
    bytes: usize,
    /// By the address of a template whose arguments all go into a short last argument: its latest expansion, to edit.
    editable: FxHashMap<usize, Arc<Expansion>>,
    /// The text of every argument of the current call, and where each one starts and ends.
    arguments: String,
    bounds: Vec<usize>,
    line: String,
}

/// Arguments that never repeat would fill any cache, so it starts afresh at this size.
const MAX_LINES: usize = 3500;
const MAX_BYTES: usize = 8 << 20;
/// A longer argument is cheaper to look up than to read again.
const MAX_EDITED: usize = 48;

impl MacroCache {
    /// Appends an expansion for each template of the function. If one fails, so does the call.
    pub fn expand(
        &mut self,
        program: &Program,
        function: &Function,
        arguments: Option<&Compound>,
        out: &mut Vec<Arc<Expansion>>,
    ) -> Outcome<()> {
        self.print_arguments(program, function, arguments)?;
        for (index, template) in function.templates.iter().enumerate() {
            self.line.clear();
            template.fill(&mut self.line, |parameter| {
                &self.arguments[self.bounds[parameter]..self.bounds[parameter + 1]]
            });
            out.push(match self.edit_latest(program, function, template) {
                Some(edited) => edited,
                None => self.parse_line(program, function, index)?,
            });
        }
        Ok(())
    }

    fn print_arguments(
        &mut self,
        program: &Program,
        function: &Function,
        arguments: Option<&Compound>,
    ) -> Outcome<()> {
        self.arguments.clear();
        self.bounds.clear();
        self.bounds.push(0);
        for &name in &function.parameters {
            let Some(value) = arguments.and_then(|arguments| arguments.get(name)) else {
                return Err(Failure::Macro(
                    format!("`{}` needs the macro argument `{name}`", function.id).into(),
                ));
            };
            value.write_as_argument(&mut self.arguments, program.game().snbt());
            self.bounds.push(self.arguments.len());
        }
        Ok(())
    }

    /// Turns the template's latest expansion into the current line, unless a frame still runs it.
    #[inline]
    fn edit_latest(
        &mut self,
        program: &Program,
        function: &Function,
        template: &Template,
    ) -> Option<Arc<Expansion>> {
        let shared = self.editable.get_mut(&std::ptr::from_ref(template).addr())?;
        let latest =
            Arc::get_mut(shared).filter(|latest| latest.permission == function.permission)?;
        let (start, argument) = self.line.split_at_checked(latest.last_argument?)?;
        if argument.len() > MAX_EDITED || !latest.text.starts_with(start) {
            return None;
        }
        if latest.text[start.len()..] != *argument {
            latest.command.reread(&mut program.parser(argument, function.permission)).ok()?;
            std::mem::swap(&mut latest.text, &mut self.line);
        }
        Some(shared.clone())
    }

    fn parse_line(
        &mut self,
        program: &Program,
        function: &Function,
        template: usize,
    ) -> Outcome<Arc<Expansion>> {
        let (text, permission) = (self.line.as_str(), function.permission);
        let hash = FxBuildHasher.hash_one(text);
        if let Some(known) =
            self.known.find(hash, |known| *known.text == *text && known.permission == permission)
        {
            return Ok(known.clone());
        }
        if text.len() > MAX_LINE_LENGTH {
            return Err(unparsable(function, template, text, "it is longer than the game allows"));
        }
        let mut parser = program.parser(text, permission);
        let command =
            parser.command().map_err(|error| unparsable(function, template, text, error))?;
        let last_argument = parser.last_argument;
        let expansion =
            Arc::new(Expansion { text: text.into(), command, permission, hash, last_argument });
        let template = &function.templates[template];
        if last_argument.is_some_and(|start| {
            start < template.constant_length() && text.len() - start <= MAX_EDITED
        }) {
            self.editable.insert(std::ptr::from_ref(template).addr(), expansion.clone());
            return Ok(expansion);
        }
        if self.known.len() >= MAX_LINES || self.bytes >= MAX_BYTES {
            self.known.clear();
            self.bytes = 0;
        }
        self.bytes += text.len();
        self.known.insert_unique(hash, expansion.clone(), |known| known.hash);
        Ok(expansion)
    }
}

#[cold]
fn unparsable(
    function: &Function,
    template: usize,
    text: &str,
    reason: impl std::fmt::Display,
) -> Failure {
    let macro_lines = function.sources().iter().filter(|line| line.text.starts_with('$'));
    let number = macro_lines.map(|line| line.number).nth(template).unwrap_or_default();
    let shown = &text[..text.floor_char_boundary(200)];
    Failure::Macro(
        format!(
            "the macro line {}:{number} became `{shown}`, which does not parse: {reason}",
            function.file
        )
        .into(),
    )
}

/// A fork starts with an empty cache, which changes no result.
impl Clone for MacroCache {
    fn clone(&self) -> MacroCache {
        MacroCache::default()
    }
}
