//! Where `data modify` gets its values.

use smallvec::SmallVec;

use super::DataTarget;
use crate::command::Parser;
use crate::command::content::Computation;
use crate::failure::{Failure, Outcome};
use crate::game::Capability;
use crate::logic::Context;
use crate::nbt::{Nbt, Path, Snbt, utf16_len, utf16_slice};
use crate::syntax::Parsed;

pub(super) type Values = SmallVec<[Nbt; 1]>;

pub(super) enum ValueSource {
    Value(Nbt),
    From(Origin),
    Compute(Box<Computation>),
    /// From `start` up to `end`, or to the end of the text.
    String {
        origin: Origin,
        start: i32,
        end: Option<i32>,
    },
}

pub(super) struct Origin {
    target: DataTarget,
    path: Option<Path>,
}

impl ValueSource {
    pub fn parse(parser: &mut Parser<'_>) -> Parsed<ValueSource> {
        let origin = |parser: &mut Parser<'_>| {
            Ok(Origin { target: DataTarget::parse(parser)?, path: parser.optional()? })
        };
        let start = parser.cursor();
        Ok(match parser.literal(&["from", "value", "string", "compute"])? {
            "compute" => {
                parser.require(Capability::ComputeCommand, start)?;
                ValueSource::Compute(Box::new(Computation::parse(parser)?))
            }
            "value" => ValueSource::parse_value(parser)?,
            "from" => ValueSource::From(origin(parser)?),
            _ => ValueSource::String {
                origin: origin(parser)?,
                start: parser.optional()?.unwrap_or(0),
                end: parser.optional()?,
            },
        })
    }

    #[inline(always)]
    pub fn parse_value(parser: &mut Parser<'_>) -> Parsed<ValueSource> {
        let syntax = parser.game.snbt();
        parser.last_argument(|parser| Nbt::parse(parser, syntax)).map(ValueSource::Value)
    }

    /// Gives at least one value, in `scratch` unless it is a constant.
    #[inline]
    pub fn read<'a>(&'a self, cx: &mut Context<'_>, scratch: &'a mut Values) -> Outcome<&'a [Nbt]> {
        match self {
            ValueSource::Value(value) => return Ok(std::slice::from_ref(value)),
            ValueSource::From(origin) => origin.read(cx, scratch)?,
            ValueSource::Compute(computation) => scratch.push(computation.value(cx)?),
            ValueSource::String { origin, start, end } => {
                origin.read(cx, scratch)?;
                for tag in scratch.iter_mut() {
                    *tag = substring(tag, *start, *end, cx.game().snbt())?;
                }
            }
        }
        Ok(scratch)
    }
}

impl Origin {
    #[inline(always)]
    fn read(&self, cx: &mut Context<'_>, values: &mut Values) -> Outcome<()> {
        let place = self.target.find(cx)?;
        match &self.path {
            Some(path) => place.read(cx.world, path.first_key(), |root| match path.plain(root) {
                Some(tag) => values.push(tag.clone()),
                None => path.visit(root, |tag| values.push(tag.clone())),
            }),
            None => values.push(place.read_one(cx, None)?),
        }
        if values.is_empty() { Err(Path::NOT_FOUND) } else { Ok(()) }
    }
}

/// Negative bounds count from the end.
fn substring(tag: &Nbt, start: i32, end: Option<i32>, syntax: Snbt) -> Outcome<Nbt> {
    let printed;
    let text = match tag.as_str() {
        Some(text) => text,
        None if tag.is_number() => {
            printed = tag.snbt(syntax).to_string();
            &printed
        }
        None => return Err(Failure::Error("only a string or a number can be read as a string")),
    };
    let length = utf16_len(text);
    let place =
        |index: i32| (if index < 0 { length } else { 0 }).checked_add_signed(index as isize);
    match (place(start), end.map_or(Some(length), place)) {
        (Some(start), Some(end)) if start <= end && end <= length => {
            Ok(utf16_slice(text, start, end).as_ref().into())
        }
        _ => Err(Failure::Error("the bounds of the substring lie outside the string")),
    }
}
