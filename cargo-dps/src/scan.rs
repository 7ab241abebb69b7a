//! Reads a command by its brackets and quotes alone, for lines that are unfinished or have macro arguments.

use std::mem;
use std::ops::Range;

/// Each byte outside quotes, with its place and how many brackets and braces are open before it.
pub fn unquoted(line: &str) -> impl Iterator<Item = (usize, u8, usize)> {
    let (mut quote, mut is_escaped, mut depth) = (None, false, 0usize);
    line.bytes().enumerate().filter_map(move |(place, byte)| {
        if let Some(open) = quote {
            quote = quote.filter(|_| is_escaped || byte != open);
            is_escaped = !is_escaped && byte == b'\\';
            return None;
        }
        let before = depth;
        match byte {
            b'"' | b'\'' => quote = Some(byte),
            b'[' | b'{' => depth += 1,
            b']' | b'}' => depth = depth.saturating_sub(1),
            _ => {}
        }
        Some((place, byte, before))
    })
}

/// The stretches between the spaces that are outside brackets and quotes. Some may be empty.
pub fn word_spans(line: &str) -> impl Iterator<Item = Range<usize>> {
    let gaps = unquoted(line).filter(|&(_, byte, depth)| byte == b' ' && depth == 0);
    let ends = gaps.map(|(place, ..)| place).chain([line.len()]);
    ends.scan(0, |start, end| Some(mem::replace(start, end + 1)..end))
}
