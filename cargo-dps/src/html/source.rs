//! The page of one file: its source, with what is known of each line.

use std::collections::BTreeSet;
use std::ops::Range;

use askama::Template;
use dps::internal::pack::function::physical_lines;
use dps::internal::wording::harmless;

use super::highlight::Highlighter;
use super::{Site, Survivor};
use crate::coverage::model::{File, Fork, Line, State, Test};

#[derive(Template)]
#[template(path = "source.html")]
pub struct SourcePage<'a> {
    file: &'a File,
    blocks: Vec<Block<'a>>,
    /// Those that reach the file, with their places among all.
    tests: Vec<(usize, &'a Test)>,
}

/// A line of the file, with those that continue it.
struct Block<'a> {
    number: u32,
    rows: Vec<Vec<Stretch<'a>>>,
    line: Option<&'a Line>,
    survivors: Vec<&'a Survivor>,
}

/// A part of a row that is all within one fork, or all outside them.
struct Stretch<'a> {
    pieces: Vec<Piece>,
    fork: Option<&'a Fork>,
    /// The fork does not go on in the next row.
    ends_fork: bool,
}

struct Piece {
    class: &'static str,
    text: String,
    /// The page of the file that it names.
    link: Option<String>,
}

impl<'a> SourcePage<'a> {
    pub(super) fn new(site: Site<'a>, file: &'a File) -> SourcePage<'a> {
        let survivors: Vec<_> = site.survivors_in(file).collect();
        let rows: Vec<&str> = physical_lines(&file.text).collect();
        let is_continued = |row: &str| file.is_function() && row.trim_end().ends_with('\\');
        let (mut lines, mut blocks, mut number) = (file.lines.iter().peekable(), Vec::new(), 1);
        for rows in rows.chunk_by(|row, _| is_continued(row)) {
            let line = lines.next_if(|line| line.number == number);
            blocks.push(Block {
                number,
                rows: stretches(site, file, rows, line),
                line,
                survivors: survivors.iter().copied().filter(|it| it.line == number).collect(),
            });
            number += rows.len() as u32;
        }
        let places: BTreeSet<usize> =
            file.lines.iter().flat_map(|line| &line.tests).copied().collect();
        let tests = places.into_iter().map(|place| (place, &site.measured.tests[place])).collect();
        SourcePage { file, blocks, tests }
    }
}

/// Cuts the rows of one line where its forks start and end. A line that was never reached has nothing to say of them.
fn stretches<'a>(
    site: Site<'_>,
    file: &File,
    rows: &[&str],
    line: Option<&'a Line>,
) -> Vec<Vec<Stretch<'a>>> {
    let forks = line.filter(|line| line.hits > 0).map_or(&[][..], |line| &line.forks);
    let mut highlighter = Highlighter::new(file.is_function(), rows[0]);
    let mut joined = 0;
    let cut = |row: &&str| {
        let own = if file.is_function() { command_part(row) } else { 0..row.len() };
        let (mut stretches, mut done) = (Vec::new(), 0);
        let mut take = |end: usize, fork, ends_fork| {
            let end = row.floor_char_boundary(end).max(done);
            let pieces = pieces(site, &mut highlighter, row, done..end);
            stretches.push(Stretch { pieces, fork, ends_fork });
            done = end;
        };
        let in_row = |at: usize| own.start + at.saturating_sub(joined).min(own.len());
        let limit = joined + own.len();
        for fork in forks.iter().filter(|it| it.span.start < limit && it.span.end > joined) {
            take(in_row(fork.span.start), None, false);
            take(in_row(fork.span.end), Some(fork), fork.span.end <= limit);
        }
        take(row.len(), None, false);
        joined = limit;
        stretches
    };
    rows.iter().map(cut).collect()
}

/// What a row adds to its command: neither its indentation nor a final backslash.
fn command_part(row: &str) -> Range<usize> {
    let is_blank = |character| character <= ' ';
    let (start, text) =
        (row.len() - row.trim_start_matches(is_blank).len(), row.trim_matches(is_blank));
    start..start + text.strip_suffix('\\').unwrap_or(text).len()
}

fn pieces(
    site: Site<'_>,
    highlighter: &mut Highlighter,
    row: &str,
    part: Range<usize>,
) -> Vec<Piece> {
    let mut at = part.start;
    let tokens = highlighter.tokens(&row[part]).into_iter().map(|token| {
        let before = row[..at].trim_end();
        at += token.text.len();
        let named = (token.class == "id").then(|| site.named(before, token.text)).flatten();
        let between_tabs: Vec<_> = token.text.split('\t').map(harmless).collect();
        Piece { class: token.class, text: between_tabs.join("\t"), link: named.map(File::page) }
    });
    tokens.collect()
}

impl Block<'_> {
    /// A class of the style sheet.
    fn state(&self) -> &'static str {
        match self.line.map(Line::state) {
            None => "",
            Some(State::Missed) => "missed",
            Some(State::Guarded | State::Partial) => "partial",
            Some(State::Covered) => "covered",
        }
    }

    /// Its final command never ran, and no condition is marked as the reason.
    fn ran_for_nobody(&self) -> bool {
        let never_held = |fork: &Fork| fork.outcomes[0] == 0 && fork.reached() > 0;
        self.line.is_some_and(|it| it.state() == State::Guarded && !it.forks.iter().any(never_held))
    }
}

impl Line {
    fn test_places(&self) -> String {
        self.tests.iter().map(usize::to_string).collect::<Vec<_>>().join(" ")
    }

    /// `12`, `34k`, `56M`.
    fn short_hits(&self) -> String {
        match self.hits {
            hits @ ..10_000 => hits.to_string(),
            hits @ ..1_000_000 => format!("{}k", hits / 1000),
            hits => format!("{}M", hits / 1_000_000),
        }
    }
}

impl Fork {
    /// What no test has made it do.
    fn gap(&self) -> Option<&'static str> {
        match (self.is_condition, self.outcomes) {
            (_, [0, 0]) => Some("never reached"),
            (true, [0, _]) => Some("never true"),
            (true, [_, 0]) => Some("never false"),
            (false, [0, _]) => Some("never taken"),
            _ => None,
        }
    }

    fn counts(&self) -> String {
        let [held, failed] = self.outcomes;
        if self.is_condition {
            format!("true {held}×, false {failed}×")
        } else {
            format!("taken {held} of {}×", self.reached())
        }
    }
}
