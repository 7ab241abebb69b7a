//! Cuts a line into the words that a mutation can change.

use std::ops::Range;

use crate::scan::unquoted;

/// Their arguments are for people to read, see or hear.
const FOR_SHOW: &[&str] = &[
    "say",
    "me",
    "msg",
    "tell",
    "w",
    "tm",
    "teammsg",
    "tellraw",
    "title",
    "particle",
    "playsound",
];

pub struct Word<'a> {
    pub text: &'a str,
    pub span: Range<usize>,
    /// How many brackets and braces are open around it.
    pub depth: usize,
    /// The name of the command that it is part of.
    pub command: &'a str,
}

/// Spaces end a word, and inside brackets so does punctuation. Words after the targets of a command that is only for show
/// are left out.
pub fn words(line: &str) -> Vec<Word<'_>> {
    let ends = unquoted(line).filter(|&(_, byte, depth)| {
        b" [{".contains(&byte) || depth > 0 && b"]},:;=".contains(&byte)
    });
    let (mut words, mut start) = (Vec::<Word<'_>>::new(), usize::from(line.starts_with('$')));
    for (end, _, depth) in ends.chain([(line.len(), b' ', 0)]) {
        let span = std::mem::replace(&mut start, end + 1)..end;
        let text = &line[span.clone()];
        let command = match words.last() {
            Some(last)
                if FOR_SHOW.contains(&last.command) && !text.starts_with('@') && depth == 0 =>
            {
                break;
            }
            Some(last) if last.text != "run" || last.depth > 0 => last.command,
            _ => text,
        };
        words.push(Word { text, span, depth, command });
    }
    words
}

/// The place of each argument of the selector whose `[` is at `open`, and that of its `]`.
pub fn selector_arguments(line: &str, open: usize) -> Option<(Vec<Range<usize>>, usize)> {
    let (mut arguments, mut start) = (Vec::new(), open + 1);
    for (offset, byte, _) in unquoted(&line[open..]).filter(|&(.., depth)| depth == 1) {
        if byte == b',' || byte == b']' {
            arguments.push(start..open + offset);
            start = open + offset + 1;
        }
        if byte == b']' {
            return Some((arguments, open + offset));
        }
    }
    None
}
