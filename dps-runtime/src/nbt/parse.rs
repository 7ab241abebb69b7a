//! Reads SNBT.

use std::borrow::Cow;

use super::number::{self, Width};
use super::size::MAX_DEPTH;
use super::{Compound, List, Nbt, Str, parse_uuid};
use crate::id::Name;
use crate::syntax::{Parsed, Reader, SyntaxError};

/// SNBT changed in 1.21.5. Get it from `Game::snbt()`.
#[derive(Debug, Clone, Copy, PartialEq, Eq)]
pub enum Snbt {
    Legacy,
    Modern,
}

impl Nbt {
    pub fn parse(reader: &mut Reader<'_>, syntax: Snbt) -> Parsed<Nbt> {
        Parser { reader, syntax, depth: 0 }.value()
    }

    /// Reads text that holds one value and nothing else.
    pub fn parse_all(text: &str, syntax: Snbt) -> Parsed<Nbt> {
        let mut reader = Reader::new(text);
        let value = Nbt::parse(&mut reader, syntax)?;
        reader.skip_whitespace();
        reader.finish().map(|()| value)
    }
}

impl Compound {
    pub fn parse(reader: &mut Reader<'_>, syntax: Snbt) -> Parsed<Compound> {
        reader.skip_whitespace();
        Parser { reader, syntax, depth: 0 }.compound()
    }
}

struct Parser<'r, 'a> {
    reader: &'r mut Reader<'a>,
    syntax: Snbt,
    depth: usize,
}

impl<'a> Parser<'_, 'a> {
    fn value(&mut self) -> Parsed<Nbt> {
        self.reader.skip_whitespace();
        match self.reader.remaining().as_bytes() {
            [b'{', ..] => self.compound().map(Nbt::Compound),
            [b'[', ..] => self.list_or_array(),
            [b'"' | b'\'', ..] => self.string().map(|text| Nbt::String(Str::literal(&text))),
            _ => self.bare(),
        }
    }

    /// Reads items up to `close`, with commas between them and perhaps after the last.
    fn items(&mut self, close: u8, mut item: impl FnMut(&mut Self) -> Parsed<()>) -> Parsed<()> {
        self.depth += 1;
        if self.depth > MAX_DEPTH {
            return Err(self.too_deep());
        }
        loop {
            self.reader.skip_whitespace();
            if self.reader.eat(close) {
                break;
            }
            item(self)?;
            self.reader.skip_whitespace();
            if self.reader.eat(close) {
                break;
            }
            if !self.reader.eat(b',') {
                return Err(self.unclosed(close));
            }
        }
        self.depth -= 1;
        Ok(())
    }

    #[cold]
    fn too_deep(&self) -> SyntaxError {
        let message = format!("NBT cannot be nested more than {MAX_DEPTH} deep");
        self.reader.error_since(self.reader.cursor() - 1, message)
    }

    #[cold]
    fn unclosed(&self, close: u8) -> SyntaxError {
        let error = self.reader.expected(format_args!("`,` or `{}`", char::from(close)));
        match self.reader.peek() {
            Some(b':' | b'/' | b'#') => error.help("a string with this character needs quotes"),
            _ => error,
        }
    }

    fn compound(&mut self) -> Parsed<Compound> {
        self.reader.expect(b'{')?;
        let mut compound = Compound::new();
        self.items(b'}', |parser| {
            let key = parser.key()?;
            compound.insert(key, parser.value()?);
            Ok(())
        })?;
        Ok(compound)
    }

    fn key(&mut self) -> Parsed<Name> {
        let start = self.reader.cursor();
        let key = match self.reader.peek() {
            Some(b'"' | b'\'') => self.string()?,
            _ => self.reader.word().into(),
        };
        if key.is_empty() {
            return Err(self.reader.expected_at(start, "a key"));
        }
        self.reader.skip_whitespace();
        self.reader.expect(b':')?;
        Ok(Name::new(&key))
    }

    fn list_or_array(&mut self) -> Parsed<Nbt> {
        self.reader.expect(b'[')?;
        if let Some(width) = self.array_prefix() {
            return self.array(width);
        }
        let mut list = List::new();
        self.items(b']', |parser| {
            let start = parser.reader.cursor();
            let value = parser.value()?;
            if !list.accepts(&value, parser.syntax) {
                return Err(parser.mixed_list(start, &value));
            }
            list.push(value);
            Ok(())
        })?;
        Ok(Nbt::List(list))
    }

    #[cold]
    fn mixed_list(&self, start: usize, value: &Nbt) -> SyntaxError {
        let message = format!("{} cannot join a list of another type", value.type_name());
        self.reader.error_since(start, message).help("lists can mix types from 1.21.5")
    }

    fn array_prefix(&mut self) -> Option<Width> {
        let mut ahead = *self.reader;
        let spaced = self.syntax == Snbt::Modern;
        let mut next = || {
            ahead.take_while(|byte| spaced && byte.is_ascii_whitespace());
            ahead.next_char()
        };
        let width = match next()? {
            'B' => Width::Byte,
            'I' => Width::Int,
            'L' => Width::Long,
            _ => return None,
        };
        (next()? == ';').then(|| {
            *self.reader = ahead;
            width
        })
    }

    fn array(&mut self, width: Width) -> Parsed<Nbt> {
        let mut numbers = Vec::new();
        self.items(b']', |parser| parser.array_element(width).map(|number| numbers.push(number)))?;
        Ok(match width {
            Width::Byte => numbers.iter().map(|&number| number as i8).collect::<Vec<_>>().into(),
            Width::Long => numbers.into(),
            _ => numbers.iter().map(|&number| number as i32).collect::<Vec<_>>().into(),
        })
    }

    fn array_element(&mut self, width: Width) -> Parsed<i64> {
        let start = self.reader.cursor();
        let (tag, narrowest) = match self.syntax {
            Snbt::Legacy => (self.bare()?, width),
            Snbt::Modern => {
                let number = number::modern(self.reader.word(), width);
                (number.map_err(|message| self.reader.error_since(start, message))?, Width::Byte)
            }
        };
        let fits = Width::of(&tag).is_some_and(|own| (narrowest..=width).contains(&own));
        tag.as_i64().filter(|_| fits).ok_or_else(|| {
            self.reader.error_since(start, format!("this array cannot hold {}", tag.type_name()))
        })
    }

    fn bare(&mut self) -> Parsed<Nbt> {
        let start = self.reader.cursor();
        let word = self.reader.word();
        if let Some(value) = number::plain_int(word) {
            return Ok(Nbt::Int(value));
        }
        match (word.as_bytes(), self.syntax) {
            ([], _) => Err(self.reader.expected("a value")),
            ([b'0'..=b'9' | b'+' | b'-' | b'.', ..], Snbt::Legacy) => {
                Ok(number::legacy(word).unwrap_or_else(|| word.into()))
            }
            ([b'0'..=b'9' | b'+' | b'-' | b'.', ..], Snbt::Modern) => {
                number::modern(word, Width::Int).map_err(|message| {
                    let help = "from 1.21.5, a string that starts like a number needs quotes";
                    self.reader.error_since(start, message).help(help)
                })
            }
            (_, Snbt::Modern) if self.reader.eat(b'(') => self.operation(word, start),
            _ if word.eq_ignore_ascii_case("true") => Ok(true.into()),
            _ if word.eq_ignore_ascii_case("false") => Ok(false.into()),
            _ => Ok(word.into()),
        }
    }

    fn operation(&mut self, name: &str, start: usize) -> Parsed<Nbt> {
        let mut arguments = Vec::new();
        self.items(b')', |parser| parser.value().map(|value| arguments.push(value)))?;
        let result = match (name, arguments.as_slice()) {
            ("bool", [value]) => {
                value.as_f64().map(|number| (number != 0.0).into()).ok_or("`bool` takes a number")
            }
            ("uuid", [value]) => (value.as_str().and_then(parse_uuid))
                .map(|ints| ints.to_vec().into())
                .ok_or("`uuid` takes a string that holds a UUID"),
            _ => Err("the only operations are `bool(number)` and `uuid(string)`"),
        };
        result.map_err(|message| self.reader.error_since(start, message))
    }

    fn string(&mut self) -> Parsed<Cow<'a, str>> {
        let start = self.reader.cursor();
        let (Snbt::Modern, Some(quote)) = (self.syntax, self.reader.peek()) else {
            return self.reader.string();
        };
        self.reader.eat(quote);
        let is_plain = |byte| byte != quote && byte != b'\\';
        let mut text = Cow::Borrowed(self.reader.take_while(is_plain));
        while self.reader.eat(b'\\') {
            text.to_mut().push(self.escape()?);
            text.to_mut().push_str(self.reader.take_while(is_plain));
        }
        if self.reader.eat(quote) {
            Ok(text)
        } else {
            Err(self.reader.error_since(start, "this quote is never closed"))
        }
    }

    fn escape(&mut self) -> Parsed<char> {
        let start = self.reader.cursor() - 1;
        let escaped = match self.reader.next_char() {
            Some(literal @ ('\\' | '\'' | '"')) => Some(literal),
            Some('b') => Some('\u{8}'),
            Some('f') => Some('\u{c}'),
            Some('n') => Some('\n'),
            Some('r') => Some('\r'),
            Some('s') => Some(' '),
            Some('t') => Some('\t'),
            Some('x') => hex_digits(self.reader, 2).and_then(char::from_u32),
            Some('u') => utf16_escape(self.reader),
            Some('U') => hex_digits(self.reader, 8).and_then(char::from_u32),
            Some('N') => {
                let error = self.reader.error_since(start, "dps does not know Unicode's names");
                return Err(error.help("write the character itself, or `\\u` and its number"));
            }
            _ => None,
        };
        escaped.ok_or_else(|| {
            let help = "write `\\\\` for a backslash";
            self.reader.error_since(start, "this is not a valid escape").help(help)
        })
    }
}

fn hex_digits(reader: &mut Reader<'_>, count: usize) -> Option<u32> {
    (0..count).try_fold(0, |value, _| Some((value << 4) | reader.next_char()?.to_digit(16)?))
}

/// The digits of a `\u` escape, and the next escape too if the two are a surrogate pair.
fn utf16_escape(reader: &mut Reader<'_>) -> Option<char> {
    let first = hex_digits(reader, 4)?;
    let mut ahead = *reader;
    if (0xd800..0xdc00).contains(&first)
        && ahead.eat_str("\\u")
        && let Some(second @ 0xdc00..0xe000) = hex_digits(&mut ahead, 4)
    {
        *reader = ahead;
        return char::decode_utf16([first as u16, second as u16]).next()?.ok();
    }
    char::from_u32(first).or(Some(char::REPLACEMENT_CHARACTER))
}
