//! The free text of `say` and its kin.

use super::names::names;
use crate::logic::selector::Selector;
use crate::logic::{Argument, Context, Library};
use crate::nbt::utf16_len;
use crate::syntax::{Parsed, Reader};
use crate::world::text::Text;

const MAX_LENGTH: usize = 256;

/// The rest of the line, with selectors in it.
#[derive(Debug, Clone)]
pub struct Message {
    start: Text,
    /// Each selector, and the text after it.
    rest: Vec<(Selector, Text)>,
}

impl Message {
    pub fn resolve(&self, cx: &mut Context<'_>) -> Text {
        self.rest.iter().fold(self.start.clone(), |text, (selector, after)| {
            text.append(names(cx, selector, None)).append(after.clone())
        })
    }
}

impl Argument for Message {
    fn parse(reader: &mut Reader<'_>, library: &Library) -> Parsed<Message> {
        if reader.remaining().len() > MAX_LENGTH && utf16_len(reader.remaining()) > MAX_LENGTH {
            return Err(reader
                .error(format!("a message has at most {MAX_LENGTH} characters"))
                .help("`tellraw` has no such limit"));
        }
        let mut message = Message { start: text_before_selector(reader), rest: Vec::new() };
        while !reader.at_end() {
            message.rest.push((Selector::parse(reader, library)?, text_before_selector(reader)));
        }
        Ok(message)
    }
}

fn text_before_selector(reader: &mut Reader<'_>) -> Text {
    let rest = reader.remaining();
    let selector =
        rest.as_bytes().windows(2).position(|pair| pair[0] == b'@' && b"aenprs".contains(&pair[1]));
    let length = selector.unwrap_or(rest.len());
    reader.seek(reader.cursor() + length);
    Text::literal(&rest[..length])
}
