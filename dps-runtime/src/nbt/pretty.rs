//! NBT as the game shows it in chat: spaced, coloured, and with keys in the order of a Java `HashMap`.

use std::fmt;

use super::java::hash_map_bucket;
use super::print::{is_word, write_quoted};
use super::{Compound, Nbt, Snbt};

/// Beyond these, the game shows `<...>`.
const SHOWN_DEPTH: usize = 64;
const SHOWN_ELEMENTS: usize = 128;

/// What a piece of pretty-printed NBT is, which decides its colour.
#[derive(Debug, Clone, Copy, PartialEq, Eq)]
pub enum Token {
    Punctuation,
    Key,
    /// A key with its quotes around it.
    QuotedKey,
    String,
    Number,
    Type,
    Folded,
}

impl Nbt {
    /// Such as `{a: 1b, b: [I; 1, 2]}`.
    pub fn pretty(&self, syntax: Snbt) -> String {
        let mut text = String::new();
        self.pretty_tokens(syntax, &mut |_, piece| text.push_str(piece));
        text
    }

    pub fn pretty_tokens(&self, syntax: Snbt, emit: &mut dyn FnMut(Token, &str)) {
        Printer { emit, syntax }.tag(self, 0);
    }
}

struct Printer<'a> {
    emit: &'a mut dyn FnMut(Token, &str),
    syntax: Snbt,
}

impl Printer<'_> {
    fn punctuate(&mut self, text: &str) {
        (self.emit)(Token::Punctuation, text);
    }

    fn tag(&mut self, tag: &Nbt, depth: usize) {
        match (tag, tag.number_parts()) {
            (_, Some((digits, suffix))) => {
                (self.emit)(Token::Number, &digits.to_string());
                if !suffix.is_empty() {
                    (self.emit)(Token::Type, suffix);
                }
            }
            (Nbt::String(text), _) => self.string(text),
            (Nbt::Compound(compound), _) if compound.is_empty() => self.punctuate("{}"),
            (Nbt::List(list), _) if list.is_empty() => self.punctuate("[]"),
            (Nbt::Compound(compound), _) => self.compound(compound, depth),
            _ => self.sequence(tag, depth),
        }
    }

    fn quoted(&self, text: &str) -> String {
        fmt::from_fn(|f| write_quoted(f, text, self.syntax)).to_string()
    }

    fn string(&mut self, text: &str) {
        let quoted = self.quoted(text);
        let quote = &quoted[..1];
        self.punctuate(quote);
        (self.emit)(Token::String, &quoted[1..quoted.len() - 1]);
        self.punctuate(quote);
    }

    fn compound(&mut self, compound: &Compound, depth: usize) {
        let mut entries: Vec<_> = compound.iter().collect();
        entries.sort_by_key(|(key, _)| hash_map_bucket(key.as_str(), compound.len()));
        self.punctuate("{");
        for (index, (key, value)) in entries.into_iter().enumerate() {
            if depth >= SHOWN_DEPTH {
                (self.emit)(Token::Folded, "<...>");
                break;
            }
            if index > 0 {
                self.punctuate(",");
                self.punctuate(" ");
            }
            // The game's indentation, which is empty in chat but is still a piece.
            self.punctuate("");
            if is_word(key.as_str()) {
                (self.emit)(Token::Key, key.as_str());
            } else {
                let quoted = self.quoted(key.as_str());
                (self.emit)(Token::QuotedKey, &quoted);
            }
            self.punctuate(":");
            self.punctuate(" ");
            self.tag(value, depth + 1);
        }
        self.punctuate("}");
    }

    fn sequence(&mut self, tag: &Nbt, depth: usize) {
        let array_type = match tag {
            Nbt::ByteArray(_) => Some("B"),
            Nbt::IntArray(_) => Some("I"),
            Nbt::LongArray(_) => Some("L"),
            _ => None,
        };
        self.punctuate("[");
        if let Some(letter) = array_type {
            (self.emit)(Token::Type, letter);
            self.punctuate(";");
        }
        for (index, element) in tag.elements().enumerate() {
            if index > 0 {
                self.punctuate(",");
            }
            if index > 0 || array_type.is_some() {
                self.punctuate(" ");
            }
            if index >= SHOWN_ELEMENTS || (depth >= SHOWN_DEPTH && array_type.is_none()) {
                (self.emit)(Token::Folded, "<...>");
                break;
            }
            self.tag(&element, depth + 1);
        }
        self.punctuate("]");
    }
}
