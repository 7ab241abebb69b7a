//! Splits commands and JSON into pieces to colour. It goes by looks, and never changes the text.

use dps::internal::command::execute::STAGES;
use dps::internal::pack::string_length;

pub struct Token<'a> {
    /// A class of the style sheet, or nothing.
    pub class: &'static str,
    pub text: &'a str,
}

/// It is given one line, part by part.
pub struct Highlighter {
    expected: Expected,
    /// How many brackets are open.
    depth: usize,
}

#[derive(Clone, Copy, PartialEq)]
enum Expected {
    Command,
    Stage,
    Argument,
    Comment,
}

impl Highlighter {
    pub fn new(is_function: bool, first_row: &str) -> Highlighter {
        let expected = match first_row.trim_start().starts_with('#') {
            _ if !is_function => Expected::Argument,
            true => Expected::Comment,
            false => Expected::Command,
        };
        Highlighter { expected, depth: 0 }
    }

    pub fn tokens<'a>(&mut self, text: &'a str) -> Vec<Token<'a>> {
        let (mut tokens, mut start) = (Vec::<Token<'a>>::new(), 0);
        while start < text.len() {
            let (class, length) = self.next(&text[start..]);
            let joined =
                tokens.pop_if(|last| last.class == class).map_or(0, |last| last.text.len());
            tokens.push(Token { class, text: &text[start - joined..start + length] });
            start += length;
        }
        tokens
    }

    /// The class and the length of the first piece.
    fn next(&mut self, rest: &str) -> (&'static str, usize) {
        let is_word = |it: char| it.is_alphanumeric() || "_-+.#/~^".contains(it);
        let word_end =
            |from: usize| rest[from..].find(|it| !is_word(it)).map_or(rest.len(), |at| from + at);
        let first = rest.chars().next().unwrap_or_default();
        match first {
            _ if self.expected == Expected::Comment => ("comment", rest.len()),
            '"' => {
                let length = string_length(rest);
                (
                    if rest[length..].trim_start().starts_with(':') { "key" } else { "string" },
                    length,
                )
            }
            '$' if rest.starts_with("$(") => {
                ("macro", rest.find(')').map_or(rest.len(), |at| at + 1))
            }
            '$' if self.expected == Expected::Command => ("macro", 1),
            '@' => ("selector", word_end(1)),
            _ if is_word(first) => match word_end(0) {
                end if self.depth == 0 && rest[end..].starts_with(':') => ("id", word_end(end + 1)),
                end => (self.word(&rest[..end]), end),
            },
            _ => {
                match first {
                    '[' | '{' => self.depth += 1,
                    ']' | '}' => self.depth = self.depth.saturating_sub(1),
                    _ => {}
                }
                ("", first.len_utf8())
            }
        }
    }

    fn word(&mut self, word: &str) -> &'static str {
        match self.expected {
            Expected::Command => {
                let has_stages = matches!(word, "execute" | "return");
                self.expected = if has_stages { Expected::Stage } else { Expected::Argument };
                "command"
            }
            Expected::Stage if self.depth == 0 && STAGES.contains(&word) => {
                if word == "run" {
                    self.expected = Expected::Command;
                }
                "stage"
            }
            _ if is_number(word) || matches!(word, "true" | "false") => "number",
            _ => "",
        }
    }
}

fn is_number(word: &str) -> bool {
    let digits = word.trim_start_matches(['~', '^', '-', '.']);
    digits.starts_with(|it: char| it.is_ascii_digit()) || matches!(word, "~" | "^")
}
