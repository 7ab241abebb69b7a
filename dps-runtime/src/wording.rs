//! The pieces that messages share.

use std::borrow::Cow;
use std::fmt::Display;

use crate::id::nearest;

const LONGEST_QUOTE: usize = 400;

/// `1 test`, `2 tests`.
pub fn count<N: Display + PartialEq + From<u8>>(number: N, noun: &str) -> String {
    format!("{number} {noun}{}", if number == N::from(1) { "" } else { "s" })
}

pub fn did_you_mean(name: impl Display) -> String {
    format!("did you mean `{name}`?")
}

/// "did you mean ...?", if one of `known` is close to what was written.
pub fn correction<'a>(written: &str, known: impl IntoIterator<Item = &'a str>) -> Option<String> {
    nearest(written, known).map(did_you_mean)
}

/// The same after a semicolon, to end a message with, or else nothing.
pub fn suggestion<'a>(written: &str, known: impl IntoIterator<Item = &'a str>) -> String {
    correction(written, known).map(|hint| format!("; {hint}")).unwrap_or_default()
}

/// As much of a command or a value as a message can show.
pub fn shorten(text: &str) -> Cow<'_, str> {
    shorten_to(text, LONGEST_QUOTE)
}

pub fn shorten_to(text: &str, bytes: usize) -> Cow<'_, str> {
    if text.len() <= bytes {
        text.into()
    } else {
        format!("{}...", &text[..text.floor_char_boundary(bytes)]).into()
    }
}

/// Text from a pack with its control characters escaped, so that it stays on one line and cannot steer a terminal.
pub fn harmless(text: &str) -> Cow<'_, str> {
    let steers =
        |c: char| c.is_control() || matches!(c, '\u{202a}'..='\u{202e}' | '\u{2066}'..='\u{2069}');
    // With no early exit, the usual case is checked many bytes at a time.
    let is_plain = text.bytes().fold(true, |all, byte| all & (b' '..=b'~').contains(&byte));
    if is_plain || !text.contains(steers) {
        return Cow::Borrowed(text);
    }
    let escape = |c: char| if steers(c) { c.escape_default().to_string() } else { c.to_string() };
    Cow::Owned(text.chars().map(escape).collect())
}

/// Quoted if it has to be, in a way that the common shells agree on.
pub fn shell_word(word: &str) -> String {
    let is_plain = |c: char| c.is_alphanumeric() || "-_.:/@+,=".contains(c);
    if word.chars().all(is_plain) {
        word.to_owned()
    } else {
        format!("'{}'", word.replace('\'', r"'\''"))
    }
}
