//! Resolving text components.
#![allow(unused_imports)]
use crate::failure::Outcome;
use crate::game::*;
use crate::id::{Id, Name};
use crate::logic::{Argument, Context, Library};
use crate::nbt::{Compound, Decoded, Nbt, Node};
use crate::syntax::{Parsed, Reader};
use crate::world::World;
use crate::world::entity::EntityId;
use crate::world::geometry::*;
use crate::world::item::{ItemStack, Slot};
use crate::world::source::{Anchor, Source};
use crate::world::text::Text;

/// Fills in scores, selectors and NBT. `reader` is who the score name `*` stands for.
pub fn resolve(_cx: &mut Context<'_>, _text: &Text, _reader: Option<EntityId>) -> Outcome<Text> {
    todo!()
}

/// The rest of the line, with selectors in it.
#[derive(Debug, Clone)]
pub struct Message;

impl Message {
    pub fn resolve(&self, _cx: &mut Context<'_>) -> Text {
        todo!()
    }
}

impl Argument for Text {
    fn parse(_reader: &mut Reader<'_>, _library: &Library) -> Parsed<Self> {
        todo!()
    }
}

impl Argument for Message {
    fn parse(_reader: &mut Reader<'_>, _library: &Library) -> Parsed<Self> {
        todo!()
    }
}
