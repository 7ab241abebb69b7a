//! Reads one line into a [`Command`].

use std::ops::{Deref, DerefMut, Range};
use std::sync::{Mutex, PoisonError};

use rustc_hash::FxHashMap;

use super::table::{self, Read, Syntax};
use super::{Action, Command};
use crate::failure::Named;
use crate::game::{Capability, Game};
use crate::id::{Id, Name};
use crate::logic::holders::Holders;
use crate::logic::{Argument, Library};
use crate::syntax::{Parsed, Reader, SyntaxError};
use crate::world::scores::{Layout, Slot};

/// What the names in a line resolve against.
#[derive(Clone, Copy)]
pub struct Symbols<'a> {
    pub library: &'a Library,
    pub functions: &'a FxHashMap<Id, u32>,
    pub slots: Slots<'a>,
}

/// Scores get slots while packs load. Later lines use the slots there are.
#[derive(Clone, Copy)]
pub enum Slots<'a> {
    Growing(&'a Mutex<Layout>),
    Fixed(&'a Layout),
}

/// Where things stand in a line. Only tools that explain or change a line ask for it.
#[derive(Debug, Default)]
pub struct Outline {
    pub stages: Vec<Range<usize>>,
    /// Where the final command starts.
    pub action: usize,
    pub references: Vec<Reference>,
    pub objectives_added: Vec<Name>,
}

/// A name that the game looks up only when the line runs.
#[derive(Debug, Clone)]
pub struct Reference {
    pub kind: Named,
    pub name: Name,
    pub span: Range<usize>,
}

/// A [`Reader`] that knows the release and the packs. `next`, `arg` and their kin read the space before an argument too.
pub struct Parser<'a> {
    pub reader: Reader<'a>,
    pub game: &'static Game,
    pub library: &'a Library,
    pub(super) functions: &'a FxHashMap<Id, u32>,
    slots: Slots<'a>,
    permission: u8,
    /// How many commands enclose this one, as in `assert run assert run ...`.
    depth: u32,
    pub outline: Option<Outline>,
    /// Where the space before the [last argument](Self::last_argument) is.
    pub last_argument: Option<usize>,
}

const MAX_DEPTH: u32 = 32;
/// The game's parser recurses for each, and overflows its stack.
const MAX_SUBCOMMANDS: usize = 10_000;

impl<'a> Parser<'a> {
    pub fn new(line: &'a str, symbols: Symbols<'a>, permission: u8) -> Parser<'a> {
        let Symbols { library, functions, slots } = symbols;
        Parser {
            reader: Reader::new(line),
            game: library.game,
            library,
            functions,
            slots,
            permission,
            depth: 0,
            outline: None,
            last_argument: None,
        }
    }

    /// Reads from a command's name to the end of the line.
    pub fn command(&mut self) -> Parsed<Command> {
        self.depth += 1;
        if self.depth > MAX_DEPTH {
            return Err(self.error(format!("commands nest more than {MAX_DEPTH} deep")));
        }
        let (mut stages, mut runs) = (Vec::new(), 0);
        let action = loop {
            if let Some(outline) = self.outline.as_mut().filter(|_| self.depth == 1) {
                outline.action = self.reader.cursor();
            }
            match self.root()?.read {
                Read::Effect(read) => break Action::Effect(read(self)?),
                Read::Action(read) => break read(self)?,
                Read::Stages(read) => match read(self, &mut stages)? {
                    Some(action) => break action,
                    None => self.space()?,
                },
            }
            runs += 1;
        };
        if stages.len() + runs > MAX_SUBCOMMANDS {
            let message = format!("this command has more than {MAX_SUBCOMMANDS} subcommands");
            return Err(SyntaxError::new(0..0, message));
        }
        self.finish()?;
        Ok(Command::new(stages, action))
    }

    fn root(&mut self) -> Parsed<&'static Syntax> {
        let start = self.cursor();
        let name = self.token();
        let Some(syntax) = table::find(name) else { return Err(self.unknown_command(start, name)) };
        if let Some(capability) = syntax.since {
            self.require(capability, start)?;
        }
        self.require_permission(syntax.permission, start)?;
        Ok(syntax)
    }

    #[cold]
    fn unknown_command(&self, start: usize, name: &str) -> SyntaxError {
        let error = self.error_since(
            start,
            format!("unknown command `{}`", &name[..name.floor_char_boundary(40)]),
        );
        if name.starts_with("//") {
            error.help("a comment starts with `#`")
        } else if let Some(bare) = name.strip_prefix('/') {
            error.help(format!("a command has no slash here: write `{bare}`"))
        } else if name.starts_with('\u{feff}') {
            error.help("the game reads a byte-order mark as part of the line: save the file as UTF-8 without one")
        } else if name.starts_with('$') {
            error.help("a macro line starts with its `$`, and works only in a function")
        } else {
            error.suggest(
                name,
                table::all().filter(|syntax| syntax.exists_in(self.game)).map(|syntax| syntax.name),
            )
        }
    }

    /// Refuses what was read from `start` on, if the release lacks the capability.
    pub fn require(&self, capability: Capability, start: usize) -> Parsed<()> {
        if self.game.has(capability) {
            return Ok(());
        }
        let error = self.error_since(
            start,
            format!("{} has no `{}`", self.game.name(), self.since(start).trim()),
        );
        Err(error.help(format!("it was added in {}", capability.since())))
    }

    pub fn require_permission(&self, level: u8, start: usize) -> Parsed<()> {
        if self.permission >= level {
            return Ok(());
        }
        let what = self.since(start).trim();
        Err(self.error_since(
            start,
            format!(
                "`{what}` needs permission level {level}, and this runs at level {}",
                self.permission
            ),
        ))
    }

    /// The next argument.
    #[expect(clippy::should_implement_trait, reason = "each argument has its own type")]
    pub fn next<T: Argument>(&mut self) -> Parsed<T> {
        self.space()?;
        T::parse(&mut self.reader, self.library)
    }

    /// The next argument, unless the line ends here.
    pub fn optional<T: Argument>(&mut self) -> Parsed<Option<T>> {
        if self.at_end() { Ok(None) } else { self.next().map(Some) }
    }

    /// The next argument, read by `read`: `parser.arg(|p| p.within(Reader::int, 1..=64))`.
    pub fn arg<T>(&mut self, read: impl FnOnce(&mut Self) -> Parsed<T>) -> Parsed<T> {
        self.space()?;
        read(self)
    }

    pub fn optional_arg<T>(
        &mut self,
        read: impl FnOnce(&mut Self) -> Parsed<T>,
    ) -> Parsed<Option<T>> {
        if self.at_end() { Ok(None) } else { self.arg(read).map(Some) }
    }

    /// The next argument, which ends the line, and which the command can [read again](super::Effect::reread).
    pub fn last_argument<T>(&mut self, read: impl FnOnce(&mut Self) -> Parsed<T>) -> Parsed<T> {
        self.last_argument = (self.depth == 1).then_some(self.cursor());
        let value = self.arg(read)?;
        self.finish().map(|()| value)
    }

    /// The next argument, which is one of these keywords.
    pub fn literal(&mut self, keywords: &[&'static str]) -> Parsed<&'static str> {
        self.arg(|parser| parser.keyword(keywords))
    }

    /// Steps over the next argument if it is `keyword`.
    pub fn eat_literal(&mut self, keyword: &str) -> bool {
        let mut ahead = self.reader;
        let found = ahead.eat(b' ') && ahead.eat_keyword(keyword);
        if found {
            self.reader = ahead;
        }
        found
    }

    /// The next argument, the name of an objective.
    pub fn objective(&mut self) -> Parsed<Name> {
        self.space()?;
        let start = self.cursor();
        let name = Name::new(self.word());
        self.note_reference(Named::Objective, name, start);
        Ok(name)
    }

    /// Notes, for the linter, that the text from `start` on names something that may not exist.
    pub fn note_reference(&mut self, kind: Named, name: Name, start: usize) {
        if let Some(outline) = &mut self.outline {
            outline.references.push(Reference { kind, name, span: start..self.reader.cursor() });
        }
    }

    pub(super) fn note_stage(&mut self, start: usize) {
        if let Some(outline) = self.outline.as_mut().filter(|_| self.depth == 1) {
            outline.stages.push(start..self.reader.cursor());
        }
    }

    /// The slot of a score, if its holder is a constant.
    pub(super) fn slot(&self, holders: &Holders, objective: Name) -> Option<Slot> {
        let Holders::Named(holder) = *holders else { return None };
        match self.slots {
            Slots::Growing(layout) => Some(
                layout.lock().unwrap_or_else(PoisonError::into_inner).reserve(holder, objective),
            ),
            Slots::Fixed(layout) => layout.find(holder, objective),
        }
    }
}

impl<'a> Deref for Parser<'a> {
    type Target = Reader<'a>;

    fn deref(&self) -> &Reader<'a> {
        &self.reader
    }
}

impl DerefMut for Parser<'_> {
    fn deref_mut(&mut self) -> &mut Self::Target {
        &mut self.reader
    }
}
