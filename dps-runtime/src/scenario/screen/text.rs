//! Text as a player reads it, and patterns to look for in it.

use std::fmt;
use std::ops::Deref;

use schemars::JsonSchema;
use serde::{Deserialize, Serialize, Serializer};

use crate::logic::Library;
use crate::logic::dialog::Click;
use crate::nbt::{Compound, Nbt, Node};
use crate::scenario::assertion::compile_regex;
use crate::scenario::error::Error;
use crate::world::text::Text;

/// A message, a title or a label. It reads, compares and serializes as its plain text.
#[derive(Clone, PartialEq, Default)]
pub struct Line {
    text: String,
    spans: Vec<Span>,
}

/// A run of text in one style.
#[derive(Debug, Clone, PartialEq)]
#[non_exhaustive]
pub struct Span {
    /// The text.
    pub text: String,
    /// A colour's name, or `#RRGGBB`.
    pub color: Option<String>,
    /// Whether it is bold.
    pub bold: bool,
    /// Whether it is italic.
    pub italic: bool,
    /// Whether it is underlined.
    pub underlined: bool,
    /// Whether it is struck through.
    pub strikethrough: bool,
    /// The text that shows while the mouse is over it.
    pub tooltip: Option<String>,
    pub(in crate::scenario) click: Option<Click>,
}

impl Line {
    pub(super) fn of(text: &Text, library: &Library) -> Line {
        let mut line = Line::default();
        text.runs(|run, style| {
            line.text += run;
            line.spans.push(Span::of(run, style, library));
        });
        line
    }

    /// Its runs, in order.
    pub fn spans(&self) -> &[Span] {
        &self.spans
    }

    /// Each stretch of text that has one click event.
    pub(in crate::scenario) fn links(&self) -> impl Iterator<Item = (Line, &Click)> {
        self.spans.chunk_by(|a, b| a.click == b.click).filter_map(|spans| {
            let text = spans.iter().map(|span| span.text.as_str()).collect();
            Some((Line { text, spans: spans.to_vec() }, spans[0].click.as_ref()?))
        })
    }
}

impl Span {
    fn of(text: &str, style: &Compound, library: &Library) -> Span {
        let flag = |key| style.get(key).and_then(Nbt::as_bool).unwrap_or(false);
        let hover = style.get("hover_event").or(style.get("hoverEvent")).map(Node::root);
        let tooltip = hover.and_then(|event| event.get("value").or(event.get("contents")));
        let tooltip = tooltip.and_then(|node| Text::decode(node, library.game).ok());
        Span {
            text: text.to_owned(),
            color: style.get("color").and_then(Nbt::as_str).map(str::to_owned),
            bold: flag("bold"),
            italic: flag("italic"),
            underlined: flag("underlined"),
            strikethrough: flag("strikethrough"),
            tooltip: tooltip.map(|text| text.plain()),
            click: Click::of_style(style, library),
        }
    }

    /// Whether a click on it does something.
    pub fn is_clickable(&self) -> bool {
        self.click.is_some()
    }
}

impl Deref for Line {
    type Target = str;

    fn deref(&self) -> &str {
        &self.text
    }
}

impl PartialEq<&str> for Line {
    fn eq(&self, other: &&str) -> bool {
        self.text == *other
    }
}

impl fmt::Display for Line {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.pad(&self.text)
    }
}

impl fmt::Debug for Line {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        write!(f, "{:?}", self.text)
    }
}

impl Serialize for Line {
    fn serialize<S: Serializer>(&self, serializer: S) -> Result<S::Ok, S::Error> {
        serializer.serialize_str(&self.text)
    }
}

/// What to look for in text: a string that it contains, or a [`regex`]. In JSON, a string or `{"matches": "..."}`.
#[derive(Debug, Clone, PartialEq, Eq, Serialize, Deserialize, JsonSchema)]
#[serde(
    untagged,
    deny_unknown_fields,
    expecting = "expected a string, or an object with `matches`"
)]
pub enum Pattern {
    /// Part of the text.
    Contains(String),
    /// A regular expression.
    Regex {
        /// What is found in the text.
        matches: String,
    },
}

/// A regular expression that is found in the text: `assert_received(regex("Sold|Out of stock"))`.
pub fn regex(pattern: &str) -> Pattern {
    Pattern::Regex { matches: pattern.to_owned() }
}

impl Pattern {
    pub(in crate::scenario) fn compile(&self) -> Result<impl Fn(&str) -> bool, Error> {
        let (part, expression) = match self {
            Pattern::Contains(part) => (part.as_str(), None),
            Pattern::Regex { matches } => ("", compile_regex(Some(matches))?),
        };
        Ok(move |text: &str| {
            text.contains(part) && expression.as_ref().is_none_or(|it| it.is_match(text))
        })
    }

    /// Whether it spells out all of `text`, which makes that the better of two matches.
    pub(in crate::scenario) fn is_exactly(&self, text: &str) -> bool {
        matches!(self, Pattern::Contains(part) if part == text)
    }
}

impl From<&str> for Pattern {
    fn from(part: &str) -> Pattern {
        Pattern::Contains(part.to_owned())
    }
}

impl From<String> for Pattern {
    fn from(part: String) -> Pattern {
        Pattern::Contains(part)
    }
}

impl fmt::Display for Pattern {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        match self {
            Pattern::Contains(part) => write!(f, "{part:?}"),
            Pattern::Regex { matches } => write!(f, "/{matches}/"),
        }
    }
}
