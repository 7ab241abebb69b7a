//! Fills in macro lines, and avoids parsing them again.
//!
//! A call whose arguments were seen before reuses all its lines. Otherwise a line whose arguments all lie in its last
//! argument is edited, and any other is looked up by its text, and parsed only if that is new too.

use std::hash::BuildHasher;

use hashbrown::HashTable;
use rustc_hash::{FxBuildHasher, FxHashMap};
use triomphe::Arc;

use crate::command::Command;
use crate::failure::{Failure, Outcome};
use crate::nbt::{Compound, Nbt, utf16_len};
use crate::pack::function::MAX_LINE_LENGTH;
use crate::pack::{Function, MacroArgument, Program, Template};

/// A macro line with its arguments in place.
pub struct Expansion {
    pub text: String,
    pub command: Command,
    permission: u8,
    hash: u64,
}

#[derive(Default)]
pub struct MacroCache {
    /// By [`Function::serial`].
    functions: FxHashMap<u64, FunctionCache>,
    lines: Lines,
}

struct FunctionCache {
    /// Calls whose arguments are all numbers or short strings, oldest first.
    calls: Vec<KnownCall>,
    /// How many calls in a row were new. Arguments that never repeat are not worth keeping.
    misses: u32,
    /// By template.
    editable: Box<[Option<Editable>]>,
}

/// A template's latest expansion, and where its last argument starts.
type Editable = (Arc<Expansion>, usize);

struct KnownCall {
    arguments: Box<[Nbt]>,
    expansions: Box<[Arc<Expansion>]>,
}

#[derive(Default)]
struct Lines {
    known: HashTable<Arc<Expansion>>,
    bytes: usize,
    /// Those of the current call.
    arguments: Vec<MacroArgument>,
    line: String,
}

const KEPT_CALLS: usize = 8;
const MAX_MISSES: u32 = 32;
/// Arguments that never repeat would fill any cache, so it starts afresh at this size.
const MAX_LINES: usize = 3500;
const MAX_BYTES: usize = 8 << 20;
/// A longer argument is cheaper to look up than to read again.
const MAX_EDITED: usize = 48;

impl MacroCache {
    /// Appends an expansion for each template of the function. If one fails, so does the call.
    #[inline]
    pub fn expand(
        &mut self,
        program: &Program,
        function: &Function,
        arguments: Option<&Compound>,
        out: &mut Vec<Arc<Expansion>>,
    ) -> Outcome<()> {
        let arguments = arguments.unwrap_or(const { &Compound::new() });
        let cache =
            self.functions.entry(function.serial).or_insert_with(|| FunctionCache::new(function));
        if let Some(known) = cache.find(function, arguments) {
            out.extend_from_slice(&known.expansions);
            cache.misses = 0;
            return Ok(());
        }
        self.lines.print_arguments(program, function, arguments)?;
        let first = out.len();
        for (index, editable) in cache.editable.iter_mut().enumerate() {
            out.push(
                match editable
                    .as_mut()
                    .and_then(|latest| self.lines.edit(program, &function.templates[index], latest))
                {
                    Some(edited) => edited,
                    None => self.lines.parse(program, function, index, editable)?,
                },
            );
        }
        cache.remember(function, arguments, &out[first..]);
        Ok(())
    }
}

impl FunctionCache {
    fn new(function: &Function) -> FunctionCache {
        FunctionCache {
            calls: Vec::new(),
            misses: 0,
            editable: function.templates.iter().map(|_| None).collect(),
        }
    }

    #[inline(always)]
    fn find(&self, function: &Function, arguments: &Compound) -> Option<&KnownCall> {
        let first =
            arguments.get(*function.parameters.first().filter(|_| !self.calls.is_empty())?)?;
        self.calls.iter().filter(|call| call.arguments[0] == *first).find(|call| {
            let mut others = function.parameters.iter().zip(&call.arguments).skip(1);
            others.all(|(name, value)| arguments.get(*name) == Some(value))
        })
    }

    #[inline(always)]
    fn remember(
        &mut self,
        function: &Function,
        arguments: &Compound,
        expansions: &[Arc<Expansion>],
    ) {
        if self.misses >= MAX_MISSES {
            self.calls.clear();
            return;
        }
        self.misses += 1;
        // Floats are left out because equal ones may print differently, and containers because a copy would make
        // the next write to them clone.
        let is_simple = |value: &&Nbt| match value {
            Nbt::String(text) => text.len() <= MAX_EDITED,
            other => matches!(other, Nbt::Byte(_) | Nbt::Short(_) | Nbt::Int(_) | Nbt::Long(_)),
        };
        if let Some(arguments) = function
            .parameters
            .iter()
            .map(|name| arguments.get(*name).filter(is_simple).cloned())
            .collect()
        {
            if self.calls.len() == KEPT_CALLS {
                self.calls.remove(0);
            }
            self.calls.push(KnownCall { arguments, expansions: expansions.into() });
        }
    }
}

impl Lines {
    #[inline(always)]
    fn print_arguments(
        &mut self,
        program: &Program,
        function: &Function,
        arguments: &Compound,
    ) -> Outcome<()> {
        if self.arguments.len() < function.parameters.len() {
            self.arguments.resize(function.parameters.len(), MacroArgument::default());
        }
        for (name, MacroArgument { text, int }) in
            function.parameters.iter().zip(&mut self.arguments)
        {
            let Some(value) = arguments.get(*name) else {
                return Err(Failure::Macro(
                    format!("`{}` needs the macro argument `{name}`", function.id).into(),
                ));
            };
            *int = if let Nbt::Int(int) = value { Some(*int) } else { None };
            text.clear();
            value.write_as_argument(text, program.game().snbt());
        }
        Ok(())
    }

    /// Turns a template's latest expansion into the current one, unless something still holds it.
    #[inline(always)]
    fn edit(
        &self,
        program: &Program,
        template: &Template,
        (shared, start): &mut Editable,
    ) -> Option<Arc<Expansion>> {
        let Expansion { text, command, permission, .. } = Arc::get_mut(shared)?;
        text.truncate(template.constant_length());
        template.fill_after_constant(text, &self.arguments);
        let whole = template.final_parameter().filter(|_| *start + 1 == template.constant_length());
        if !whole
            .and_then(|parameter| self.arguments[parameter].int)
            .is_some_and(|int| command.set_amount(int))
        {
            let argument = Some(&text[*start..]).filter(|argument| argument.len() <= MAX_EDITED)?;
            command.reread(&mut program.parser(argument, *permission)).ok()?;
        }
        Some(shared.clone())
    }

    #[inline(never)]
    fn parse(
        &mut self,
        program: &Program,
        function: &Function,
        index: usize,
        editable: &mut Option<Editable>,
    ) -> Outcome<Arc<Expansion>> {
        let template = &function.templates[index];
        template.fill(&mut self.line, &self.arguments);
        let (text, permission) = (self.line.as_str(), function.permission);
        let hash = FxBuildHasher.hash_one(text);
        if let Some(known) =
            self.known.find(hash, |known| known.text == text && known.permission == permission)
        {
            return Ok(known.clone());
        }
        // The game only fails the call, but a loop that retries it would copy megabytes each time.
        if text.len() > MAX_LINE_LENGTH && utf16_len(text) > MAX_LINE_LENGTH {
            return Err(Failure::fatal(format!(
                "a macro line grew beyond the game's limit of {MAX_LINE_LENGTH} characters"
            )));
        }
        let mut parser = program.parser(text, permission);
        let command = parser.command().map_err(|error| unparsable(function, index, text, error))?;
        let expansion = Arc::new(Expansion { text: text.into(), command, permission, hash });
        match parser
            .last_argument
            .filter(|&start| start < template.constant_length() && text.len() - start <= MAX_EDITED)
        {
            Some(start) => *editable = Some((expansion.clone(), start)),
            None => self.keep(expansion.clone()),
        }
        Ok(expansion)
    }

    fn keep(&mut self, expansion: Arc<Expansion>) {
        if self.known.len() >= MAX_LINES || self.bytes >= MAX_BYTES {
            self.known.clear();
            self.bytes = 0;
        }
        self.bytes += expansion.text.len();
        self.known.insert_unique(expansion.hash, expansion, |known| known.hash);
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
