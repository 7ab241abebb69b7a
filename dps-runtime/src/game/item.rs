//! Kinds of item.

use std::sync::OnceLock;

use super::bundle::{Fields, number};
use super::{Block, Game, Registry};
use crate::id::Id;
use crate::nbt::{Compound, Snbt};
use crate::syntax::Reader;

/// A kind of item: an index into [`Registry::Item`].
#[derive(Debug, Clone, Copy, PartialEq, Eq, Hash, PartialOrd, Ord, Default)]
pub struct Item(pub u16);

pub(super) struct Row {
    max_stack: u8,
    durability: u16,
    block: Option<Block>,
    components: u16,
}

pub(super) struct ComponentTable {
    /// SNBT entries without their braces. The first row holds what every item has.
    texts: Vec<&'static str>,
    parsed: Vec<OnceLock<Compound>>,
}

impl Game {
    pub fn item(&self, id: Id) -> Option<Item> {
        self.index(Registry::Item, id).map(Item)
    }

    fn item_rows(&self) -> &[Row] {
        let row = |mut row: Fields| Row {
            max_stack: row.number(),
            durability: row.number(),
            block: row.optional().map(|index| Block(number(index))),
            components: row.number(),
        };
        self.tables.items.get_or_init(|| self.rows("item.traits").map(row).collect())
    }
}

impl Item {
    pub const AIR: Item = Item(0);

    pub fn id(self, game: &Game) -> Id {
        game.id(Registry::Item, self.0)
    }

    pub fn max_stack(self, game: &Game) -> i32 {
        self.row(game).max_stack.into()
    }

    /// `None` if it does not wear out.
    pub fn durability(self, game: &Game) -> Option<i32> {
        Some(self.row(game).durability.into()).filter(|&uses| uses > 0)
    }

    /// The block that it places.
    pub fn block(self, game: &Game) -> Option<Block> {
        self.row(game).block
    }

    /// Keyed by full id (`minecraft:max_stack_size`), in this release's format.
    /// A release from before components gets those of 1.20.5.
    pub fn default_components(self, game: &Game) -> &Compound {
        let table = game.tables.item_components.get_or_init(|| ComponentTable {
            texts: game.unpack("item.components").lines().collect(),
            parsed: game.item_rows().iter().map(|_| OnceLock::new()).collect(),
        });
        table.parsed[usize::from(self.0)].get_or_init(|| {
            let own = table.texts[usize::from(self.row(game).components)];
            let text = format!("{{{},{own}}}", table.texts[0]).replace('$', self.id(game).path());
            Compound::parse(&mut Reader::new(&text), Snbt::Modern)
                .expect("the bundle's components are valid SNBT")
        })
    }

    fn row(self, game: &Game) -> &Row {
        &game.item_rows()[usize::from(self.0)]
    }
}
