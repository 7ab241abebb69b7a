//! Finds values of a JSON document in its text, all in one pass: generated loot tables have thousands of branches.

use std::ops::Range;
use std::ptr;

use rustc_hash::FxHashMap;

use super::json::Document;
use crate::id::Name;
use crate::nbt::Nbt;

/// For the value at each address, its key and its opening bracket, or all of it if it has none. One that is not in the
/// document gets an empty range at the start.
pub fn openings(document: &Document, addresses: &[usize]) -> Vec<Range<usize>> {
    let found = addresses.iter().map(|address| (*address, 0..0)).collect();
    let mut walk = Walk { text: document.text(), at: 0, found };
    walk.skip_gaps();
    walk.value(Some(document.root().value()), walk.at);
    addresses.iter().map(|address| walk.found[address].clone()).collect()
}

/// The text is known to be JSON, and not to nest deeply, since it was parsed.
struct Walk<'a> {
    text: &'a str,
    at: usize,
    found: FxHashMap<usize, Range<usize>>,
}

impl Walk<'_> {
    /// `value` is `None` for what parsing has dropped, such as a `null`.
    fn value(&mut self, value: Option<&Nbt>, start: usize) {
        let first = self.peek();
        match first {
            b'{' | b'[' => self.at += 1,
            b'"' => self.skip_string(),
            _ => self.skip_while(|byte| byte.is_ascii_alphanumeric() || b"+-.".contains(&byte)),
        }
        if let Some(span) = value.and_then(|it| self.found.get_mut(&ptr::from_ref(it).addr())) {
            *span = start..self.at;
        }
        if matches!(first, b'{' | b'[') {
            self.members(value, first == b'{');
        }
    }

    fn members(&mut self, parent: Option<&Nbt>, has_keys: bool) {
        for index in 0.. {
            self.skip_gaps();
            let start = self.at;
            if matches!(self.peek(), b'}' | b']') {
                break;
            }
            let key = has_keys.then(|| self.key()).flatten();
            let child = match parent {
                Some(Nbt::Compound(compound)) => key.and_then(|key| compound.get(key)),
                Some(Nbt::List(list)) => list.get(index),
                _ => None,
            };
            self.value(child, start);
        }
        self.at += 1;
    }

    fn key(&mut self) -> Option<Name> {
        let start = self.at;
        self.skip_string();
        let quoted = &self.text[start..self.at];
        self.skip_gaps();
        if quoted.contains('\\') {
            return serde_json::from_str::<String>(quoted).ok().map(|key| Name::new(&key));
        }
        Some(Name::new(quoted.trim_matches('"')))
    }

    fn skip_string(&mut self) {
        self.at += string_length(&self.text[self.at..]);
    }

    fn skip_gaps(&mut self) {
        self.skip_while(|byte| byte <= b' ' || byte == b',' || byte == b':');
    }

    fn skip_while(&mut self, skips: impl Fn(u8) -> bool) {
        self.at += self.text.as_bytes()[self.at..].iter().take_while(|byte| skips(**byte)).count();
    }

    fn peek(&self) -> u8 {
        self.text.as_bytes()[self.at]
    }
}

/// Of the string that the text starts with: with both quotes, or to the end.
pub fn string_length(text: &str) -> usize {
    let mut is_escaped = false;
    let end = text.bytes().skip(1).position(|byte| {
        let ends = byte == b'"' && !is_escaped;
        is_escaped = byte == b'\\' && !is_escaped;
        ends
    });
    end.map_or(text.len(), |at| at + 2)
}
