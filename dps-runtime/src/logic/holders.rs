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

    #[inline(always)]
    pub fn one(&self, cx: &mut Context<'_>) -> Outcome<Holder> {
        self.obvious(cx).map_or_else(|| self.search(cx), Ok)
    }

    fn search(&self, cx: &mut Context<'_>) -> Outcome<Holder> {
        let entity = match self {
            Holders::Named(_) | Holders::Executor => None,
            Holders::Uuid(written) => match cx.world.entities.by_uuid(written.0) {
                None => return Ok(written.1),
                found => found,
            },
            Holders::Selected(selector) => selector.first(cx),
            Holders::Tracked => {
                return Err(Failure::Error("`*` cannot stand for one score holder"));
            }
        };
        entity.map(|id| cx.world.entities.get(id).holder()).ok_or(NO_HOLDER)
    }

    /// The holder, if it is a name or `@s`. Asking draws no random number, as a selector might.
    #[inline(always)]
    pub fn obvious(&self, cx: &Context<'_>) -> Option<Holder> {
        match self {
            Holders::Named(name) => Some(Holder::Name(*name)),
            Holders::Executor => Some(cx.world.entities.get(cx.source.entity?).holder()),
            _ => None,
        }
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
