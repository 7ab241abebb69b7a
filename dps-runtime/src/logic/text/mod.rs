//! Text components as arguments, and their resolution.

mod message;
mod resolve;

use super::selector::Selector;
use super::{Argument, Library};
use crate::game::Capability;
use crate::nbt::{Decoded, Nbt, Node};
use crate::syntax::{Parsed, Reader};
use crate::world::text::{Content, Source, Text};
pub use message::Message;
pub use resolve::{display_name, resolve};

impl Argument for Text {
    fn parse(reader: &mut Reader<'_>, library: &Library) -> Parsed<Text> {
        let start = reader.cursor();
        let text = read_structure(reader, library, |node| Text::decode(node, library.game))?;
        check_selectors(&text, library).map_err(|message| reader.error_since(start, message))?;
        Ok(text)
    }
}

/// Reads what is written as text is: JSON before 1.21.5, and SNBT from then on.
pub fn read_structure<T>(
    reader: &mut Reader<'_>,
    library: &Library,
    decode: impl FnOnce(Node<'_>) -> Decoded<T>,
) -> Parsed<T> {
    let start = reader.cursor();
    let decoded = if library.game.has(Capability::SnbtText) {
        decode(Node::root(&Nbt::parse(reader, library.game.snbt())?))
    } else {
        decode(Node::json_root(&read_json(reader)?))
    };
    decoded.map_err(|error| error.over(start..reader.cursor()))
}

fn read_json(reader: &mut Reader<'_>) -> Parsed<Nbt> {
    let mut values = serde_json::Deserializer::from_str(reader.remaining()).into_iter();
    match values.next() {
        Some(Ok(json)) => {
            reader.seek(reader.cursor() + values.byte_offset());
            Ok(Nbt::from_json(&json))
        }
        Some(Err(error)) => {
            let help = format!(
                "before {}, text is JSON: put keys and strings in double quotes",
                Capability::SnbtText.since()
            );
            Err(reader.error(format!("this is not valid JSON: {error}")).help(help))
        }
        None => Err(reader.expected("a text component")),
    }
}

/// Recent releases parse a component's selectors when they read it.
fn check_selectors(text: &Text, library: &Library) -> Result<(), String> {
    if let Content::Selector { selector, .. } = &text.content
        && library.game.has(Capability::RotateCommand)
        && let Some(Err(error)) = parsed::<Selector>(selector, library)
    {
        return Err(format!("the selector `{}` is invalid: {error}", selector.text.as_str()));
    }
    text.extra.iter().try_for_each(|child| check_selectors(child, library))
}

fn parsed<'a, T: Argument + Send + Sync + 'static>(
    source: &'a Source,
    library: &Library,
) -> Option<&'a Parsed<T>> {
    source.parsed(|text| T::parse(&mut Reader::new(text), library))
}
