//! The page of one file: its source, with what is known of each line.

use std::collections::BTreeSet;

use askama::Template;
use dps::internal::pack::function::physical_lines;

use super::highlight::{Highlighter, Token};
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
    rows: Vec<Vec<Token<'a>>>,
    line: Option<&'a Line>,
    survivors: Vec<&'a Survivor>,
}

impl<'a> SourcePage<'a> {
    pub(super) fn new(site: Site<'a>, file: &'a File) -> SourcePage<'a> {
        let survivors: Vec<_> = site.survivors_in(file).collect();
        let (mut lines, mut blocks) = (file.lines.iter().peekable(), Vec::<Block<'_>>::new());
        let mut highlighter = Highlighter::new(file.is_function());
        for (text, number) in physical_lines(&file.text).zip(1..) {
            match blocks.last_mut().filter(|_| highlighter.is_continued()) {
                Some(block) => block.rows.push(highlighter.row(text)),
                None => blocks.push(Block {
                    number,
                    rows: vec![highlighter.row(text)],
                    line: lines.next_if(|line| line.number == number),
                    survivors: survivors.iter().copied().filter(|it| it.line == number).collect(),
                }),
            }
        }
        let places: BTreeSet<usize> =
            file.lines.iter().flat_map(|line| &line.tests).copied().collect();
        let tests = places.into_iter().map(|place| (place, &site.measured.tests[place])).collect();
        SourcePage { file, blocks, tests }
    }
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
}

impl Line {
    fn is_guarded(&self) -> bool {
        self.state() == State::Guarded
    }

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
            (false, [0, _]) => Some("never passed"),
            _ => None,
        }
    }
}
