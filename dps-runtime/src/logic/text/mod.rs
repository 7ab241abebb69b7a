//! Text components as arguments, and their resolution.

mod check;
mod message;
mod names;
mod nbt;
mod resolve;

use super::{Argument, Library};
use crate::game::Capability;
use crate::nbt::{Decoded, Nbt, Node};
use crate::syntax::{JsonError, Parsed, Reader};
use crate::world::text::{Source, Text};
pub use message::Message;
pub use names::display_name;
pub use resolve::resolve;

impl Argument for Text {
    fn parse(reader: &mut Reader<'_>, library: &Library) -> Parsed<Text> {
        let start = reader.cursor();
        let text = read_structure(reader, library, |node| Text::decode(node, library.game))?;
        check::check(&text, library).map_err(|message| reader.error_since(start, message))?;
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
            let JsonError { cause, column, .. } = JsonError::new(reader.remaining(), &error);
            reader.seek(reader.cursor() + reader.remaining().floor_char_boundary(column));
            Err(reader.error(format!("this is not valid JSON: {cause}")).help(help))
        }
        None => Err(reader.expected("a text component")),
    }
}

/// Text after the argument is ignored before 26.1.
fn parsed<'a, T: Argument + Send + Sync + 'static>(
    source: &'a Source,
    library: &Library,
) -> Option<&'a Parsed<T>> {
    source.parsed(|text| {
        let mut reader = Reader::new(text);
        let argument = T::parse(&mut reader, library)?;
        if library.game.has(Capability::PrettyNbtText) {
            reader.finish()?;
        }
        Ok(argument)
    })
}
