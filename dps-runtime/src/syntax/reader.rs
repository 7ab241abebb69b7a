use std::borrow::Cow;
use std::fmt::Display;
use std::ops::RangeInclusive;
use std::str::FromStr;

use super::{Parsed, SyntaxError};
use crate::id::{ByteSet, Id, is_namespace_byte, is_path_byte, nearest};
use crate::wording::did_you_mean;

/// A position in one line of text. Each method reads one token and leaves the space after it.
#[derive(Debug, Clone, Copy)]
pub struct Reader<'a> {
    text: &'a str,
    cursor: usize,
}

impl<'a> Reader<'a> {
    pub fn new(text: &'a str) -> Reader<'a> {
        Reader { text, cursor: 0 }
    }

    pub fn cursor(&self) -> usize {
        self.cursor
    }

    /// Goes back, or forward, to an offset that lies between two characters.
    pub fn seek(&mut self, cursor: usize) {
        self.cursor = cursor;
    }

    #[inline]
    pub fn since(&self, start: usize) -> &'a str {
        &self.text[start..self.cursor]
    }

    pub fn remaining(&self) -> &'a str {
        &self.text[self.cursor..]
    }

    pub fn at_end(&self) -> bool {
        self.cursor >= self.text.len()
    }

    pub fn peek(&self) -> Option<u8> {
        self.text.as_bytes().get(self.cursor).copied()
    }

    pub fn next_char(&mut self) -> Option<char> {
        let next = self.remaining().chars().next()?;
        self.cursor += next.len_utf8();
        Some(next)
    }

    /// Steps over `byte`, an ASCII character, if it comes next.
    #[inline]
    pub fn eat(&mut self, byte: u8) -> bool {
        let found = self.peek() == Some(byte);
        self.cursor += usize::from(found);
        found
    }

    pub fn eat_str(&mut self, text: &str) -> bool {
        let found = self.text.as_bytes()[self.cursor..].starts_with(text.as_bytes());
        self.cursor += if found { text.len() } else { 0 };
        found
    }

    pub fn expect(&mut self, byte: u8) -> Parsed<()> {
        if self.eat(byte) {
            Ok(())
        } else {
            Err(self.expected(format_args!("`{}`", char::from(byte))))
        }
    }

    /// `accept` must treat all bytes above 127 alike.
    #[inline(always)]
    pub fn take_while(&mut self, accept: impl Fn(u8) -> bool) -> &'a str {
        let start = self.cursor;
        let rest = &self.text.as_bytes()[start..];
        self.cursor += rest.iter().position(|&byte| !accept(byte)).unwrap_or(rest.len());
        self.since(start)
    }

    pub fn skip_whitespace(&mut self) {
        while self.peek().is_some_and(|byte| byte.is_ascii_whitespace()) {
            self.cursor += 1;
        }
    }

    /// Everything up to the next space.
    #[inline]
    pub fn token(&mut self) -> &'a str {
        self.take_while(|byte| byte != b' ')
    }

    pub fn take_rest(&mut self) -> &'a str {
        let rest = self.remaining();
        self.cursor = self.text.len();
        rest
    }

    /// An unquoted string, which may be empty.
    #[inline]
    pub fn word(&mut self) -> &'a str {
        const WORD: ByteSet =
            ByteSet::of(b"abcdefghijklmnopqrstuvwxyzABCDEFGHIJKLMNOPQRSTUVWXYZ0123456789_-.+");
        self.take_while(|byte| WORD.has(byte))
    }

    /// A quoted or unquoted string, in which only the quote and the backslash can be escaped.
    pub fn string(&mut self) -> Parsed<Cow<'a, str>> {
        let Some(quote @ (b'"' | b'\'')) = self.peek() else { return Ok(self.word().into()) };
        let start = self.cursor;
        self.cursor += 1;
        let mut text = Cow::Borrowed(self.take_while(|byte| byte != quote && byte != b'\\'));
        while self.eat(b'\\') {
            let escape = self.cursor - 1;
            match self.next_char() {
                Some(escaped) if escaped == '\\' || escaped == char::from(quote) => {
                    text.to_mut().push(escaped)
                }
                Some(_) => {
                    return Err(self.error_since(
                        escape,
                        "only the quote and the backslash can be escaped here",
                    ));
                }
                None => break,
            }
            text.to_mut().push_str(self.take_while(|byte| byte != quote && byte != b'\\'));
        }
        if self.eat(quote) {
            Ok(text)
        } else {
            Err(self.error_since(start, "this quote is never closed"))
        }
    }

    pub fn bool(&mut self) -> Parsed<bool> {
        let start = self.cursor;
        match &*self.string()? {
            "true" => Ok(true),
            "false" => Ok(false),
            _ => Err(self.expected_at(start, "`true` or `false`")),
        }
    }

    #[inline]
    pub fn int(&mut self) -> Parsed<i32> {
        self.short_natural().map_or_else(|| self.number("a whole number that fits in 32 bits"), Ok)
    }

    /// Reads a number if it is only digits, and too few to overflow.
    #[inline(always)]
    fn short_natural(&mut self) -> Option<i32> {
        let (mut value, mut length) = (0, 0);
        for &byte in self.text.as_bytes().get(self.cursor..)? {
            match byte {
                b'0'..=b'9' if length < 9 => value = value * 10 + i32::from(byte - b'0'),
                b'0'..=b'9' | b'.' | b'-' => return None,
                _ => break,
            }
            length += 1;
        }
        self.cursor += length;
        (length > 0).then_some(value)
    }

    pub fn long(&mut self) -> Parsed<i64> {
        self.number("a whole number that fits in 64 bits")
    }

    pub fn float(&mut self) -> Parsed<f32> {
        self.number("a number")
    }

    pub fn double(&mut self) -> Parsed<f64> {
        self.number("a number")
    }

    fn number<T: FromStr>(&mut self, what: &str) -> Parsed<T> {
        let start = self.cursor;
        const NUMBER: ByteSet = ByteSet::of(b"0123456789.-");
        let digits = self.take_while(|byte| NUMBER.has(byte));
        digits.parse().map_err(|_| self.expected_at(start, what))
    }

    /// Reads a value that must lie in `bounds`: `reader.within(Reader::int, 0..=255)`.
    #[inline(always)]
    pub fn within<T: PartialOrd + Display>(
        &mut self,
        read: impl FnOnce(&mut Self) -> Parsed<T>,
        bounds: RangeInclusive<T>,
    ) -> Parsed<T> {
        let start = self.cursor;
        let value = read(self)?;
        if value < *bounds.start() {
            Err(self.error_since(
                start,
                format!("must not be less than {}, found {value}", bounds.start()),
            ))
        } else if value > *bounds.end() {
            Err(self.error_since(
                start,
                format!("must not be more than {}, found {value}", bounds.end()),
            ))
        } else {
            Ok(value)
        }
    }

    pub fn id(&mut self) -> Parsed<Id> {
        let start = self.cursor;
        if !self.take_while(is_namespace_byte).is_empty() && self.eat(b':') {
            self.take_while(is_path_byte);
            if matches!(self.peek(), None | Some(b' ' | b',' | b'[' | b']' | b'{' | b'=')) {
                return Ok(Id::qualified(self.since(start)));
            }
        }
        self.cursor = start;
        let text = self.take_while(|byte| is_namespace_byte(byte) || byte == b':' || byte == b'/');
        let stops_early =
            self.peek().is_some_and(|byte| byte.is_ascii_uppercase() || !byte.is_ascii());
        Id::parse(text).filter(|_| !stops_early).ok_or_else(|| {
            self.expected_at(start, "an id").help(
                "an id is `namespace:path`, in a-z, 0-9, `_`, `-` and `.`, with `/` in the path",
            )
        })
    }

    /// A span of time in ticks: `20`, `20t`, `1s` or `0.5d`.
    pub fn time(&mut self, minimum: i32) -> Parsed<i32> {
        let read = |reader: &mut Self| {
            let amount = reader.float()?;
            let start = reader.cursor;
            let unit = match reader.word() {
                "" | "t" => 1.0,
                "s" => 20.0,
                "d" => 24_000.0,
                _ => return Err(reader.expected_at(start, "the unit `t`, `s` or `d`")),
            };
            Ok((f64::from(amount * unit) + 0.5).floor() as i32)
        };
        self.within(read, minimum..=i32::MAX)
    }

    /// Reads one of the keywords and gives the value that goes with it.
    pub fn choice<T: Copy>(&mut self, choices: &[(&str, T)]) -> Parsed<T> {
        let start = self.cursor;
        let token = self.token();
        match choices.iter().find(|(keyword, _)| *keyword == token) {
            Some(&(_, value)) => Ok(value),
            None => Err(self.not_one_of(start, choices.iter().map(|(keyword, _)| *keyword))),
        }
    }

    /// Reads one of the keywords.
    pub fn keyword(&mut self, keywords: &[&'static str]) -> Parsed<&'static str> {
        let start = self.cursor;
        let token = self.token();
        keywords
            .iter()
            .copied()
            .find(|keyword| *keyword == token)
            .ok_or_else(|| self.not_one_of(start, keywords.iter().copied()))
    }

    /// Steps over `keyword` if it is the whole of the next token.
    pub fn eat_keyword(&mut self, keyword: &str) -> bool {
        let mut ahead = *self;
        let found = ahead.eat_str(keyword) && matches!(ahead.peek(), None | Some(b' '));
        if found {
            *self = ahead;
        }
        found
    }

    /// The one space that separates two arguments.
    #[inline]
    pub fn space(&mut self) -> Parsed<()> {
        if self.eat(b' ') && self.peek() != Some(b' ') { Ok(()) } else { Err(self.bad_space()) }
    }

    /// Succeeds if nothing is left.
    pub fn finish(&self) -> Parsed<()> {
        if self.at_end() {
            return Ok(());
        }
        let rest = self.remaining().trim_start();
        let error = SyntaxError::new(
            self.text.len() - rest.len()..self.text.len(),
            "unexpected text at the end",
        );
        Err(if rest.starts_with('#') {
            error.help("a comment needs a line of its own")
        } else {
            error
        })
    }

    #[cold]
    fn bad_space(&self) -> SyntaxError {
        match self.peek() {
            None => self.error("the command is incomplete"),
            Some(b' ') => SyntaxError::new(self.cursor..self.cursor + 1, "two spaces in a row")
                .help("separate arguments with one space"),
            Some(_) => self.expected("a space after this argument"),
        }
    }

    /// An error on the token at the cursor.
    #[cold]
    pub fn error(&self, message: impl Into<String>) -> SyntaxError {
        let mut ahead = *self;
        ahead.token();
        ahead.error_since(self.cursor, message)
    }

    /// An error on everything read from `start` on.
    #[cold]
    pub fn error_since(&self, start: usize, message: impl Into<String>) -> SyntaxError {
        SyntaxError::new(start..self.cursor.max(start), message)
    }

    #[cold]
    pub fn expected(&self, what: impl Display) -> SyntaxError {
        self.expected_at(self.cursor, what)
    }

    /// "expected `what`, found ...", on the token at `start`.
    #[cold]
    pub fn expected_at(&self, start: usize, what: impl Display) -> SyntaxError {
        let mut there = Reader { text: self.text, cursor: start };
        let message = match there.token() {
            "" => format!("expected {what}"),
            found => {
                format!("expected {what}, found `{}`", &found[..found.floor_char_boundary(40)])
            }
        };
        there.error_since(start, message)
    }

    /// The token at `start` is none of `keywords`.
    #[cold]
    pub fn not_one_of<'k>(
        &self,
        start: usize,
        keywords: impl IntoIterator<Item = &'k str>,
    ) -> SyntaxError {
        let keywords: Vec<&str> = keywords.into_iter().collect();
        let error = self.expected_at(start, format_args!("one of `{}`", keywords.join("`, `")));
        let written = Reader { text: self.text, cursor: start }.token();
        match nearest(written, keywords) {
            Some(keyword) => error.help(did_you_mean(keyword)),
            None => error,
        }
    }
}
