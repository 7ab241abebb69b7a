//! Checks each line of each function.

use std::collections::BTreeSet;
use std::ops::Range;

use dps::internal::command::{Outline, Reference};
use dps::internal::failure::Named;
use dps::internal::game::Registry;
use dps::internal::id::{Id, Name};
use dps::internal::pack::function::{SourceLine, source_lines};
use dps::internal::pack::{Kind, Loaded, Place, Problem, Resource};
use dps::internal::syntax::Reader;
use dps::internal::wording::correction;
use dps::internal::world::source::CONSOLE_LEVEL;

use super::keys::KeyCheck;
use super::{Finding, missing, missing_tag};

struct Linter<'a> {
    loaded: &'a Loaded,
    keys: KeyCheck,
    problems: Vec<Problem>,
    added_objectives: BTreeSet<Name>,
    /// A macro adds an objective whose name is an argument.
    may_add_any_objective: bool,
    /// The first use of each objective, as the warning that it gets if nothing adds it.
    objective_uses: Vec<(Name, Problem)>,
}

pub fn check(loaded: &Loaded) -> Vec<Problem> {
    let mut linter = Linter {
        loaded,
        keys: KeyCheck::new(loaded.program.game()),
        problems: Vec::new(),
        added_objectives: BTreeSet::new(),
        may_add_any_objective: false,
        objective_uses: Vec::new(),
    };
    let files = loaded.active(Kind::FUNCTION).chain(loaded.active(Kind::Test));
    for resource in files.filter(|resource| !loaded.is_from_jar(resource)) {
        let text = loaded.text(resource).unwrap_or_default();
        source_lines(&text).for_each(|line| linter.line(resource, &line));
    }
    linter.finish()
}

impl Linter<'_> {
    fn line(&mut self, resource: &Resource, line: &SourceLine<'_>) {
        let command = line.text.strip_prefix('$').unwrap_or(&line.text);
        let shift = line.text.len() - command.len();
        // Of a macro line, only what ends before its first argument is known.
        let first_argument = command.find("$(").filter(|_| shift > 0);
        let is_known = |span: &Range<usize>| first_argument.is_none_or(|start| span.end < start);
        let outline = self.loaded.program.outline(command, CONSOLE_LEVEL);
        self.note_added_objectives(command, first_argument.is_some(), &outline);
        // A test may name what is missing on purpose.
        if resource.kind == Kind::Test {
            return;
        }

        let warning = |span: Range<usize>, Finding { message, help }| {
            let place =
                Place::in_line(line.number, &line.text, span.start + shift..span.end + shift);
            Problem { help, ..Problem::warning(resource.file.clone(), message) }.at(place)
        };
        for (id, span) in selector_ids(command, "type=", "#").filter(|(_, span)| is_known(span)) {
            let found = missing_tag(self.loaded, Registry::EntityType, id);
            self.problems.extend(found.map(|finding| warning(span, finding)));
        }
        let predicates = selector_ids(command, "predicate=", "").map(|(id, span)| Reference {
            kind: Named::Predicate,
            name: id.name(),
            span,
        });
        let references = outline.references.into_iter().chain(predicates);
        for Reference { kind, name, span } in references.filter(|it| is_known(&it.span)) {
            if kind != Named::Objective {
                let found = Id::parse(name.as_str()).and_then(|id| missing(self.loaded, kind, id));
                self.problems.extend(found.map(|finding| warning(span, finding)));
            } else if self.is_first_use(name) && !command[outline.action..].starts_with(REMOVAL) {
                let message = format!("no function adds the objective `{name}`");
                self.objective_uses.push((name, warning(span, Finding { message, help: None })));
            }
        }
        let mut parser = self.loaded.program.parser(command, CONSOLE_LEVEL);
        parser.seek(outline.action);
        let dropped = self.keys.dropped(&mut parser).into_iter().filter(|(span, _)| is_known(span));
        self.problems.extend(dropped.map(|(span, finding)| warning(span, finding)));
    }

    fn note_added_objectives(&mut self, command: &str, is_macro: bool, outline: &Outline) {
        self.added_objectives.extend(&outline.objectives_added);
        let added = command.split_once("objectives add ").filter(|_| is_macro);
        match added.and_then(|(_, rest)| rest.split(' ').next()) {
            Some(name) if name.contains("$(") => self.may_add_any_objective = true,
            Some(name) => _ = self.added_objectives.insert(Name::new(name)),
            None => {}
        }
    }

    fn is_first_use(&self, objective: Name) -> bool {
        self.objective_uses.iter().all(|(used, _)| *used != objective)
    }

    fn finish(mut self) -> Vec<Problem> {
        let added = &self.added_objectives;
        for (name, problem) in self.objective_uses {
            if !self.may_add_any_objective && !added.contains(&name) {
                let help = correction(name.as_str(), added.iter().map(|name| name.as_str()));
                self.problems.push(Problem { help, ..problem });
            }
        }
        self.problems
    }
}

/// Packs remove the objectives of their earlier versions, which nothing adds any more.
const REMOVAL: &str = "scoreboard objectives remove ";

/// The ids after `key` in selectors, negated or not, if they start with `mark`. The game looks them up only when it tests
/// an entity.
fn selector_ids(command: &str, key: &str, mark: &str) -> impl Iterator<Item = (Id, Range<usize>)> {
    command.match_indices(key).filter_map(move |(at, _)| {
        let before = command[..at].trim_end();
        if !before.ends_with(['[', ',']) || !before.contains('@') {
            return None;
        }
        let mut reader = Reader::new(command);
        reader.seek(at + key.len());
        reader.eat(b'!');
        let start = reader.eat_str(mark).then(|| reader.cursor())?;
        let id = reader.id().ok().filter(|_| reader.cursor() > start)?;
        Some((id, start..reader.cursor()))
    })
}
