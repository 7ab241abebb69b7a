//! Text components as arguments, and their resolution.

mod check;
mod message;
mod names;
mod nbt;
mod resolve;

use super::{Argument, Library};
use crate::game::{Capability, Game};
use crate::nbt::{Compound, Decoded, Nbt, Node};
use crate::syntax::{JsonError, Parsed, Reader};
use crate::world::text::{Source, Text};
pub use message::Message;
pub use names::display_name;
pub use resolve::resolve;

impl Argument for Text {
    fn parse(reader: &mut Reader<'_>, library: &Library) -> Parsed<Text> {
        read_text(reader, library, Text::decode)
    }
}

/// A style with no text, in its saved form.
pub struct Style(pub Compound);

impl Argument for Style {
    fn parse(reader: &mut Reader<'_>, library: &Library) -> Parsed<Style> {
        read_text(reader, library, Text::decode_style).map(|text| Style(text.style.clone()))
    }
}

/// Reads JSON before 1.21.5, and SNBT from then on.
fn read_text(
    reader: &mut Reader<'_>,
    library: &Library,
    decode: fn(Node<'_>, &'static Game) -> Decoded<Text>,
) -> Parsed<Text> {
    let (game, start) = (library.game, reader.cursor());
    let decoded = if game.has(Capability::SnbtText) {
        decode(Node::root(&Nbt::parse(reader, game.snbt())?), game)
    } else {
        decode(Node::json_root(&read_json(reader)?), game)
    };
    let text = decoded.map_err(|error| error.over(start..reader.cursor()))?;
    check::check(&text, library).map_err(|message| reader.error_since(start, message))?;
    Ok(text)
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
