//! What the game would refuse or ignore, and where.

use std::fmt;
use std::ops::Range;
use std::sync::Arc;

use annotate_snippets::{AnnotationKind, Level, Origin, Renderer, Snippet};

use super::function::SourceLine;
use crate::nbt::DecodeError;
use crate::syntax::SyntaxError;
use crate::wording::harmless;

#[derive(Debug, Clone, PartialEq, Eq, Hash)]
pub struct Problem {
    pub severity: Severity,
    pub file: Arc<str>,
    pub place: Option<Place>,
    pub message: String,
    /// How to write it instead.
    pub help: Option<String>,
    /// What follows from it.
    pub note: Option<String>,
}

#[derive(Debug, Clone, Copy, PartialEq, Eq, Hash)]
pub enum Severity {
    /// The game refuses the file.
    Error,
    Warning,
}

/// A part of one line. Lines and columns count from 1, and columns count characters.
#[derive(Debug, Clone, PartialEq, Eq, Hash)]
pub struct Place {
    pub line: u32,
    pub column: usize,
    /// The line, or if it is long the piece of it around `span`.
    excerpt: String,
    span: Range<usize>,
}

/// How many bytes of a line are kept on each side of the start of a span.
const CONTEXT: usize = 160;

impl Place {
    /// `span` counts bytes of `text`, which is the line with this number.
    pub fn in_line(line: u32, text: &str, span: Range<usize>) -> Place {
        let start = text.floor_char_boundary(span.start);
        let from = text.floor_char_boundary(start.saturating_sub(CONTEXT));
        let to = text.floor_char_boundary(start + CONTEXT);
        let end = text.floor_char_boundary(span.end).clamp(start, to);
        let before = if from > 0 { "..." } else { "" };
        let after = if to < text.len() { "..." } else { "" };
        Place {
            line,
            column: text[..start].chars().count() + 1,
            excerpt: format!("{before}{}{after}", &text[from..to]),
            span: before.len() + start - from..before.len() + end - from,
        }
    }

    /// `span` counts bytes of the whole file.
    pub fn in_file(text: &str, span: Range<usize>) -> Place {
        let before = &text[..text.floor_char_boundary(span.start)];
        let start = before.rfind('\n').map_or(0, |newline| newline + 1);
        let line = text[start..].lines().next().unwrap_or_default().trim_end();
        let number = before.matches('\n').count() as u32 + 1;
        Place::in_line(number, line, before.len() - start..span.end.saturating_sub(start))
    }
}

impl Problem {
    pub fn error(file: impl Into<Arc<str>>, message: impl Into<String>) -> Problem {
        Problem {
            severity: Severity::Error,
            file: file.into(),
            place: None,
            message: message.into(),
            help: None,
            note: None,
        }
    }

    pub fn warning(file: impl Into<Arc<str>>, message: impl Into<String>) -> Problem {
        Problem { severity: Severity::Warning, ..Problem::error(file, message) }
    }

    pub fn in_line(file: &Arc<str>, line: &SourceLine<'_>, error: &SyntaxError) -> Problem {
        let at_fault = line.text.get(error.span.clone()).unwrap_or_default();
        let blank = at_fault.chars().find(|it| it.is_whitespace() && !it.is_ascii());
        let blank =
            blank.map(|it| format!("U+{:04X} looks like a space, but is none", u32::from(it)));
        Problem {
            help: blank.or(error.help.clone()),
            ..Problem::error(file.clone(), &error.message)
        }
        .at(Place::in_line(line.number, &line.text, error.span.clone()))
    }

    /// An error at a key of `text`, which is the whole file.
    pub fn in_json(file: &Arc<str>, text: &str, error: &DecodeError) -> Problem {
        Problem {
            help: error.help.clone(),
            ..Problem::error(file.clone(), error.located_message())
        }
        .at(Place::in_file(text, error.span_in_json(text)))
    }

    #[must_use]
    pub fn at(self, place: Place) -> Problem {
        Problem { place: Some(place), ..self }
    }

    #[must_use]
    pub fn help(self, help: impl Into<String>) -> Problem {
        Problem { help: Some(help.into()), ..self }
    }

    #[must_use]
    pub fn note(self, note: impl Into<String>) -> Problem {
        Problem { note: Some(note.into()), ..self }
    }

    /// Makes it a warning.
    pub fn allow(&mut self) {
        self.severity = Severity::Warning;
    }

    pub fn is_error(&self) -> bool {
        self.severity == Severity::Error
    }

    pub fn line(&self) -> Option<u32> {
        self.place.as_ref().map(|place| place.line)
    }

    /// By file, then by line.
    pub fn sort(problems: &mut [Problem]) {
        problems.sort_by(|a, b| (&a.file, a.line()).cmp(&(&b.file, b.line())));
    }

    /// The report with terminal colours. `Display` gives it without.
    pub fn styled(&self) -> String {
        self.render(&Renderer::styled())
    }

    fn render(&self, renderer: &Renderer) -> String {
        let level = if self.is_error() { Level::ERROR } else { Level::WARNING };
        let title = level.primary_title(harmless(&self.message));
        let file = harmless(&self.file);
        let help = self.help.iter().map(|help| Level::HELP.message(harmless(help)));
        let advice = help.chain(self.note.iter().map(|note| Level::NOTE.message(harmless(note))));
        let Some(Place { line, column, excerpt, span }) = &self.place else {
            return renderer.render(&[title.element(Origin::path(&*file)).elements(advice)]);
        };
        let snippet = Snippet::source(excerpt)
            .path(&*file)
            .line_start(*line as usize)
            .annotation(AnnotationKind::Primary.span(span.clone()));
        let text = renderer.render(&[title.element(snippet).elements(advice)]);
        // The renderer counts the column within the excerpt, which may start in the middle of its line.
        let shown = excerpt[..span.start].chars().count() + 1;
        text.replacen(&format!("{file}:{line}:{shown}"), &format!("{file}:{line}:{column}"), 1)
    }
}

impl fmt::Display for Problem {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.write_str(&self.render(&Renderer::plain()))
    }
}
