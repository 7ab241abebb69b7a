//! The ways in which one line is changed.

use std::ops::Range;

use serde::Serialize;

use super::words::{Word, selector_arguments, words};

/// A table of numbers would otherwise outweigh all the logic.
const CONSTANTS_PER_LINE: usize = 4;

const CONDITIONS: &[(&str, &str)] = &[("if", "unless"), ("unless", "if")];

/// For each command, words and what each becomes.
const OPERATORS: &[(&str, &[(&str, &str)])] = &[
    (
        "execute",
        &[
            ("<", "<="),
            ("<=", "<"),
            (">", ">="),
            (">=", ">"),
            ("=", "<="),
            ("=", ">="),
            ("result", "success"),
        ],
    ),
    (
        "scoreboard",
        &[
            ("+=", "-="),
            ("-=", "+="),
            ("*=", "/="),
            ("/=", "*="),
            ("%=", "/="),
            ("=", "+="),
            ("<", ">"),
            (">", "<"),
            ("><", "="),
            ("add", "remove"),
            ("remove", "add"),
        ],
    ),
    ("data", &[("append", "prepend"), ("prepend", "append")]),
    ("tag", &[("add", "remove"), ("remove", "add")]),
];

#[derive(Debug, Clone, Copy, PartialEq, Eq, Serialize)]
#[serde(rename_all = "kebab-case")]
pub enum Kind {
    Condition,
    Operator,
    Range,
    Constant,
    Selector,
    DroppedLine,
}

pub struct Change {
    pub kind: Kind,
    pub description: String,
    /// Empty if the line is dropped.
    pub line: String,
}

/// Some of them may not parse.
pub fn changes(line: &str) -> Vec<Change> {
    let (mut changes, mut constants) = (Vec::new(), 0);
    let words = words(line);
    for (index, word) in words.iter().enumerate() {
        let replace = |kind, new: &str| Change {
            kind,
            description: format!("`{}` to `{new}`", word.text),
            line: spliced(line, word.span.clone(), new),
        };
        changes.extend(swaps(word).map(|(kind, new)| replace(kind, new)));
        changes.extend(without_each_argument(line, word));
        if word.text.contains("..") || index > 0 && words[index - 1].text == "matches" {
            changes.extend(moved_bounds(word.text).iter().map(|new| replace(Kind::Range, new)));
        } else if let Some(new) =
            next_constant(word.text).filter(|_| constants < CONSTANTS_PER_LINE)
        {
            changes.push(replace(Kind::Constant, &new));
            constants += 1;
        }
    }
    let description = "line dropped".to_owned();
    changes.push(Change { kind: Kind::DroppedLine, description, line: String::new() });
    changes
}

fn spliced(line: &str, span: Range<usize>, new: &str) -> String {
    [&line[..span.start], new, &line[span.end..]].concat()
}

fn swaps(word: &Word<'_>) -> impl Iterator<Item = (Kind, &'static str)> {
    let operators = OPERATORS.iter().map(|&(command, pairs)| (Kind::Operator, command, pairs));
    let tables = [(Kind::Condition, "execute", CONDITIONS)].into_iter().chain(operators);
    tables.filter(|(_, command, _)| word.depth == 0 && *command == word.command).flat_map(
        |(kind, _, pairs)| {
            pairs.iter().filter(|(old, _)| *old == word.text).map(move |(_, new)| (kind, *new))
        },
    )
}

fn without_each_argument(line: &str, word: &Word<'_>) -> Vec<Change> {
    let open = word.span.end;
    let is_selector = word.text.starts_with('@') && line[open..].starts_with('[');
    let Some((spans, close)) = is_selector.then(|| selector_arguments(line, open)).flatten() else {
        return Vec::new();
    };
    let arguments: Vec<&str> =
        spans.into_iter().map(|span| line[span].trim()).filter(|it| !it.is_empty()).collect();
    let without = |index: usize| {
        let rest = [&arguments[..index], &arguments[index + 1..]].concat().join(",");
        let brackets = if rest.is_empty() { rest } else { format!("[{rest}]") };
        Change {
            kind: Kind::Selector,
            description: format!("`{}` dropped", arguments[index]),
            line: spliced(line, open..close + 1, &brackets),
        }
    };
    (0..arguments.len()).map(without).collect()
}

/// Each bound one lower and one higher. A single value is a range that can only widen.
fn moved_bounds(range: &str) -> Vec<String> {
    let (low, high) = range.split_once("..").unwrap_or((range, range));
    let lows = [-1, 1].into_iter().filter_map(|step| Some((stepped(low, step)?, high.to_owned())));
    let highs = [-1, 1].into_iter().filter_map(|step| Some((low.to_owned(), stepped(high, step)?)));
    let is_empty = |(low, high): &(String, String)| {
        low.parse::<f64>().is_ok_and(|low| high.parse().is_ok_and(|high: f64| low > high))
    };
    lows.chain(highs)
        .filter(|it| !is_empty(it))
        .map(|(low, high)| format!("{low}..{high}"))
        .collect()
}

/// A number or an offset, with its prefix and its suffix. A flag of `1b` becomes `0b`.
fn next_constant(word: &str) -> Option<String> {
    let unprefixed = word.trim_start_matches(['~', '^']);
    let number = unprefixed
        .strip_suffix(|it: char| "bslfdt".contains(it.to_ascii_lowercase()))
        .unwrap_or(unprefixed);
    let (prefix, suffix) = (&word[..word.len() - unprefixed.len()], &unprefixed[number.len()..]);
    Some(format!("{prefix}{}{suffix}", stepped(number, if word == "1b" { -1 } else { 1 })?))
}

/// It keeps as many decimals as the number had.
fn stepped(number: &str, step: i8) -> Option<String> {
    if !number.bytes().all(|byte| byte.is_ascii_digit() || b"-.".contains(&byte)) {
        return None;
    }
    match number.split_once('.') {
        None => Some(number.parse::<i64>().ok()?.checked_add(step.into())?.to_string()),
        Some((_, decimals)) => Some(format!(
            "{:.*}",
            decimals.len().min(20),
            number.parse::<f64>().ok()? + f64::from(step)
        )),
    }
}
