//! The `# @name value` comments at the top of a test.

use crate::command::Parser;
use crate::game::{Capability, Game, Registry};
use crate::id::{Id, id};
use crate::logic::coords::Position;
use crate::pack::Program;
use crate::pack::function::{LineError, SourceLine, physical_lines};
use crate::syntax::{Parsed, Reader, SyntaxError};
use crate::vm::testing::Dialect;
use crate::wording::correction;
use crate::world::source::FUNCTION_LEVEL;

#[derive(Debug, Clone)]
pub struct Directives {
    pub timeout: i32,
    pub optional: bool,
    pub template: Id,
    pub dummy: Option<Dummy>,
    pub sky_access: bool,
    pub environment: Id,
    pub dimension: Id,
    pub setup_ticks: i32,
    pub quarter_turns: u8,
    pub padding: i32,
    pub max_attempts: i32,
    pub required_successes: i32,
    pub manual: bool,
    /// The name of a snapshot of what the test changes. It is dps's own directive.
    pub snapshot: Option<String>,
    pub batch: Option<String>,
    pub before_batch: Option<SourceLine<'static>>,
    pub after_batch: Option<SourceLine<'static>>,
}

#[derive(Debug, Clone)]
pub enum Dummy {
    AtOrigin,
    At(Position),
}

const COMMON: &[&str] = &["timeout", "optional", "template", "dummy", "skyaccess", "snapshot"];
const BATCHES: &[&str] = &["batch", "beforebatch", "afterbatch"];
const ENVIRONMENTS: &[&str] = &["environment"];
const WARD: &[&str] = &[
    "max_ticks",
    "structure",
    "sky_access",
    "dimension",
    "setup_ticks",
    "rotation",
    "padding",
    "max_attempts",
    "required_successes",
];
const MANUAL: &[&str] = &["manual", "manual_only"];

/// Whether tests are grouped by `@batch`, as they were before the game had environments.
pub fn has_batches(dialect: Dialect, game: &Game) -> bool {
    dialect == Dialect::PackTest && !game.has(Capability::TestCommand)
}

fn known_names(dialect: Dialect, game: &Game) -> Vec<&'static str> {
    match dialect {
        Dialect::Ward => [COMMON, ENVIRONMENTS, WARD].concat(),
        _ if has_batches(dialect, game) => [COMMON, BATCHES].concat(),
        _ if game.has(Capability::WardDialect) => [COMMON, ENVIRONMENTS, WARD, MANUAL].concat(),
        _ => [COMMON, ENVIRONMENTS].concat(),
    }
}

/// The comments that can hold directives. In PackTest a blank line ends them.
fn header(text: &str, dialect: Dialect) -> impl Iterator<Item = SourceLine<'_>> {
    let is_header = move |line: &&str| match dialect {
        Dialect::PackTest => line.starts_with('#'),
        Dialect::Ward => line.trim().is_empty() || line.trim().starts_with('#'),
    };
    let lines = physical_lines(text).take_while(is_header).zip(1..);
    lines.map(|(text, number)| SourceLine { number, text: text.trim().into(), dangling: false })
}

impl Default for Directives {
    fn default() -> Directives {
        Directives {
            timeout: 100,
            optional: false,
            template: id!("empty"),
            dummy: None,
            sky_access: false,
            environment: id!("default"),
            dimension: id!("overworld"),
            setup_ticks: 0,
            quarter_turns: 0,
            padding: 0,
            max_attempts: 1,
            required_successes: 1,
            manual: false,
            snapshot: None,
            batch: None,
            before_batch: None,
            after_batch: None,
        }
    }
}

/// What a header is read against.
pub struct HeaderReader<'a> {
    pub program: &'a Program,
    pub dialect: Dialect,
    pub environments: &'a [Id],
    /// Whether the user named the dialect. If not, the tests may be meant for the other mod.
    pub is_dialect_chosen: bool,
}

impl HeaderReader<'_> {
    pub fn read(
        &self,
        text: &str,
        errors: &mut Vec<LineError>,
        warnings: &mut Vec<LineError>,
    ) -> Directives {
        let known = known_names(self.dialect, self.program.game());
        let mut directives = Directives::default();
        let mut successes_line = None;
        for line in header(text, self.dialect) {
            let mut parser = self.program.parser(&line.text, FUNCTION_LEVEL);
            let read = self.name(&mut parser, &known).and_then(|name| {
                name.map_or(Ok(()), |name| self.apply(name, &mut parser, &line, &mut directives))?;
                Ok(name)
            });
            match read {
                Ok(Some("required_successes")) => successes_line = Some(line.into_owned()),
                Ok(_) => {}
                Err(error) if !self.is_dialect_chosen && opens_with_selector(&line.text) => {
                    let error = SyntaxError::new(
                        error.span.clone(),
                        "Ward would refuse this comment as an unknown directive",
                    )
                    .help("start it with another word, or choose `--dialect packtest`");
                    warnings.push(LineError { line: line.into_owned(), error });
                }
                Err(error) => errors.push(LineError { line: line.into_owned(), error }),
            }
        }
        if let Some(line) =
            successes_line.filter(|_| directives.required_successes > directives.max_attempts)
        {
            let error = SyntaxError::new(
                0..line.text.len(),
                "`@required_successes` is above `@max_attempts`",
            );
            errors.push(LineError { line, error });
        }
        directives
    }

    /// Reads up to the value. `None` for a plain comment.
    fn name(
        &self,
        reader: &mut Reader<'_>,
        known: &[&'static str],
    ) -> Parsed<Option<&'static str>> {
        reader.eat(b'#');
        reader.skip_whitespace();
        let start = reader.cursor();
        if !reader.eat(b'@') {
            return Ok(None);
        }
        let written = reader.take_while(|byte| !byte.is_ascii_whitespace());
        let name = match self.dialect {
            Dialect::PackTest => known.iter().find(|name| **name == written),
            Dialect::Ward if written == "coverage" => None,
            Dialect::Ward => {
                let unknown = || {
                    unknown_directive(
                        reader.error_since(start, format!("unknown directive `@{written}`")),
                        written,
                        known,
                    )
                };
                Some(
                    known
                        .iter()
                        .find(|name| name.eq_ignore_ascii_case(written))
                        .ok_or_else(unknown)?,
                )
            }
        };
        reader.skip_whitespace();
        Ok(name.copied())
    }

    fn apply(
        &self,
        name: &str,
        value: &mut Parser<'_>,
        line: &SourceLine<'_>,
        directives: &mut Directives,
    ) -> Parsed<()> {
        let command = |value: &mut Parser<'_>| {
            Some(SourceLine {
                text: value.take_rest().to_owned().into(),
                number: line.number,
                dangling: false,
            })
        };
        match name {
            "timeout" | "max_ticks" => {
                directives.timeout = value.within(Reader::int, 1..=i32::MAX)?
            }
            "optional" => directives.optional = self.flag(value)?,
            "template" | "structure" => directives.template = value.id()?,
            "dummy" => directives.dummy = self.dummy(value)?,
            "skyaccess" | "sky_access" => directives.sky_access = self.flag(value)?,
            "environment" => directives.environment = self.environment(value)?,
            "dimension" => {
                directives.dimension = self.program.library.read_id(value, Registry::Dimension)?;
            }
            "setup_ticks" => directives.setup_ticks = value.within(Reader::int, 0..=i32::MAX)?,
            "rotation" => directives.quarter_turns = quarter_turns(value)?,
            "padding" => directives.padding = value.within(Reader::int, 0..=128)?,
            "max_attempts" => directives.max_attempts = value.within(Reader::int, 1..=i32::MAX)?,
            "required_successes" => {
                directives.required_successes = value.within(Reader::int, 1..=i32::MAX)?
            }
            "snapshot" if value.at_end() => directives.snapshot = Some("changes".to_owned()),
            "snapshot" => directives.snapshot = Some(value.word().to_owned()),
            "batch" => directives.batch = Some(value.take_rest().to_owned()),
            "beforebatch" => directives.before_batch = command(value),
            "afterbatch" => directives.after_batch = command(value),
            _ => directives.manual = self.flag(value)?,
        }
        value.finish()
    }

    fn flag(&self, value: &mut Reader<'_>) -> Parsed<bool> {
        match self.dialect {
            _ if value.at_end() => Ok(true),
            Dialect::PackTest => Ok(value.take_rest().eq_ignore_ascii_case("true")),
            Dialect::Ward => value.bool(),
        }
    }

    fn dummy(&self, value: &mut Reader<'_>) -> Parsed<Option<Dummy>> {
        if value.at_end() {
            return Ok(Some(Dummy::AtOrigin));
        }
        let dummy = Position::parse_exact(value).map(Dummy::At);
        if self.dialect == Dialect::Ward {
            return dummy.map(Some);
        }
        value.take_rest();
        Ok(dummy.ok())
    }

    fn environment(&self, value: &mut Reader<'_>) -> Parsed<Id> {
        let start = value.cursor();
        let id = value.id()?;
        if self.environments.contains(&id) {
            return Ok(id);
        }
        let error = value.error_since(start, format!("unknown test environment `{id}`"));
        Err(error.suggest(id.as_str(), self.environments.iter().map(|id| id.as_str())))
    }
}

fn quarter_turns(value: &mut Reader<'_>) -> Parsed<u8> {
    let start = value.cursor();
    match value.int()? {
        degrees if degrees % 90 == 0 => Ok((degrees / 90).rem_euclid(4) as u8),
        _ => Err(value.error_since(start, "a rotation is a multiple of 90")),
    }
}

/// As in `# @e searches every dimension`.
fn opens_with_selector(comment: &str) -> bool {
    let name = comment.trim_start_matches('#').trim_start().strip_prefix('@').unwrap_or_default();
    let first_word = name.split(|c: char| !c.is_alphanumeric() && c != '_').next();
    matches!(first_word, Some("a" | "e" | "n" | "p" | "r" | "s"))
}

fn unknown_directive(error: SyntaxError, written: &str, known: &[&'static str]) -> SyntaxError {
    let hint = match correction(written, known.iter().copied()) {
        _ if BATCHES.contains(&written) => "environments replaced batches in 1.21.5. ".to_owned(),
        Some(question) => question + " ",
        None => String::new(),
    };
    error.help(format!(
        "{hint}Ward refuses unknown directives; `--dialect packtest` reads them as comments"
    ))
}
