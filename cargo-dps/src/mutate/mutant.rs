//! A function with one line changed.

use dps::internal::observe::stack::LineId;
use dps::internal::pack::{Function, Program};

use super::changes::{Change, Kind, changes};

/// What stands in for the arguments of a macro line, to see whether it still parses.
const FILLERS: &[&str] = &["1", "a", "{}", "@s", "stone"];

pub struct Mutant<'a> {
    pub function: &'a Function,
    /// Among the function's commands.
    pub index: usize,
    pub change: Change,
}

impl<'a> Mutant<'a> {
    /// Those that the game would load, in the order of their lines.
    pub fn all_of(function: &'a Function, program: &Program) -> Vec<Mutant<'a>> {
        let parses = |line: &str| program.parse(line, function.permission).is_ok();
        let mut mutants = Vec::new();
        for (index, source) in function.sources().iter().enumerate() {
            let filler = FILLERS.iter().find(|filler| parses(&filled(&source.text, filler)));
            let is_valid = |change: &Change| match (change.kind, filler) {
                (Kind::DroppedLine, _) => true,
                (_, Some(filler)) => parses(&filled(&change.line, filler)),
                (kind, None) => matches!(kind, Kind::Condition | Kind::Operator),
            };
            let valid = changes(&source.text).into_iter().filter(is_valid);
            mutants.extend(valid.map(|change| Mutant { function, index, change }));
        }
        mutants
    }

    pub fn line(&self) -> LineId {
        LineId { function: self.function.id, index: self.index }
    }

    /// Whether the program has this very function, and not just one with its id.
    pub fn belongs_to(&self, program: &Program) -> bool {
        program.function(self.function.id).is_some_and(|own| own.text == self.function.text)
    }

    /// `None` if it does not load in that program's release.
    pub fn put_into(&self, program: &Program) -> Option<Program> {
        // A macro line that lost its last argument has to be a plain one.
        let line = &self.change.line;
        let line = if line.contains("$(") { line } else { line.trim_start_matches('$') };
        program.with_line(self.function, self.index, line)
    }
}

fn filled(line: &str, filler: &str) -> String {
    let Some(template) = line.strip_prefix('$') else { return line.to_owned() };
    let mut pieces = template.split("$(");
    let head = pieces.next();
    let tails = pieces.map(|piece| piece.split_once(')').map_or(piece, |(_, tail)| tail));
    head.into_iter().chain(tails).collect::<Vec<_>>().join(filler)
}
