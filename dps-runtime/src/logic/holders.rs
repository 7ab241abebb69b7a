//! The score holders that a command names.

use smallvec::{SmallVec, smallvec};

use super::selector::{OneEntity, Selector};
use super::{Argument, Context, Library};
use crate::failure::{Failure, Outcome};
use crate::id::Name;
use crate::syntax::{Parsed, Reader};
use crate::world::entity::Uuid;
use crate::world::scores::Holder;

pub type HolderList = SmallVec<[Holder; 1]>;

#[derive(Debug, Clone)]
pub enum Holders {
    Named(Name),
    Executor,
    /// The entity with this UUID while it exists, and otherwise the text as it was written.
    Uuid(Box<(Uuid, Holder)>),
    Selected(Box<Selector>),
    /// `*`
    Tracked,
}

/// Holders that the game refuses at load if they could be several.
#[derive(Debug, Clone)]
pub struct OneHolder(pub Holders);

const NO_HOLDER: Failure = Failure::Unchanged("no score holder was found");

impl Holders {
    /// Fails if there is none.
    pub fn all(&self, cx: &mut Context<'_>) -> Outcome<HolderList> {
        let holders: HolderList = match self {
            Holders::Tracked => cx.world.scores.holders().into(),
            Holders::Selected(selector) => {
                selector.select(cx).iter().map(|&id| cx.world.entities.get(id).holder()).collect()
            }
            _ => smallvec![self.one(cx)?],
        };
        if holders.is_empty() { Err(NO_HOLDER) } else { Ok(holders) }
    }

    #[inline]
    pub fn one(&self, cx: &mut Context<'_>) -> Outcome<Holder> {
        let entity = match self {
            Holders::Named(name) => return Ok(Holder::Name(*name)),
            Holders::Executor => cx.source.entity,
            Holders::Uuid(written) => match cx.world.entities.by_uuid(written.0) {
                None => return Ok(written.1),
                found => found,
            },
            Holders::Selected(selector) => selector.select(cx).first().copied(),
            Holders::Tracked => {
                return Err(Failure::Error("`*` cannot stand for one score holder"));
            }
        };
        match entity {
            Some(id) => Ok(cx.world.entities.get(id).holder()),
            None => Err(NO_HOLDER),
        }
    }

    pub fn is_single(&self) -> bool {
        !matches!(self, Holders::Tracked | Holders::Selected(_))
    }

    fn read(
        reader: &mut Reader<'_>,
        selector: impl FnOnce(&mut Reader<'_>) -> Parsed<Selector>,
    ) -> Parsed<Holders> {
        if reader.eat_keyword("@s") {
            return Ok(Holders::Executor);
        }
        if reader.peek() == Some(b'@') {
            return Ok(Holders::Selected(Box::new(selector(reader)?)));
        }
        let text = reader.token();
        let uuid = if text.starts_with(|first: char| first.is_ascii_hexdigit()) {
            Uuid::parse(text)
        } else {
            None
        };
        Ok(match uuid {
            Some(uuid) => Holders::Uuid(Box::new((uuid, Holder::new(text)))),
            None if text == "*" => Holders::Tracked,
            None => Holders::Named(Name::new(text)),
        })
    }
}

impl Argument for Holders {
    fn parse(reader: &mut Reader<'_>, library: &Library) -> Parsed<Holders> {
        Holders::read(reader, |reader| Selector::parse(reader, library))
    }
}

impl Argument for OneHolder {
    fn parse(reader: &mut Reader<'_>, library: &Library) -> Parsed<OneHolder> {
        Holders::read(reader, |reader| Ok(OneEntity::parse(reader, library)?.0)).map(OneHolder)
    }
}
